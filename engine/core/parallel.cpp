#include "core/parallel.h"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace opwright {
namespace {

/// Marks the threads of a parallel loop. The cores are taken then, so a loop inside it starts none.
class Worker
{
public:
    explicit Worker(bool sharesCores)
        : m_former(std::exchange(isBusy(), isBusy() || sharesCores))
    {
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() { isBusy() = m_former; }

    static bool& isBusy()
    {
        thread_local bool busy = false;
        return busy;
    }

private:
    bool m_former;
};

} // namespace

void forEachInParallel(std::size_t count, const Progress& progress,
                       const std::function<void(std::size_t)>& work)
{
    constexpr std::size_t mostThreads = 8;
    progress.begin(count);
    std::atomic<std::size_t> next = 0;
    static const std::size_t cores =
        std::min<std::size_t>(std::thread::hardware_concurrency(), mostThreads);
    const std::size_t threads = Worker::isBusy() ? 1 : std::min(cores, count);
    const auto drain = [&] {
        const Worker worker(threads >= cores);
        for (std::size_t index = next++; index < count && !progress.cancelled(); index = next++) {
            work(index);
            progress.advance();
        }
    };
    // Through a future, lack of memory on another thread reaches the caller.
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < threads; ++i)
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace opwright
