#include "core/parallel.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace opwright {

void forEachInParallel(std::size_t count, const Progress& progress,
                       const std::function<void(std::size_t)>& work)
{
    constexpr std::size_t mostThreads = 8;
    progress.begin(count);
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t index = next++; index < count && !progress.cancelled(); index = next++) {
            work(index);
            progress.advance();
        }
    };
    const auto threads =
        std::min<std::size_t>({std::thread::hardware_concurrency(), mostThreads, count});
    // Through a future, lack of memory on another thread reaches the caller.
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < threads; ++i)
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace opwright
