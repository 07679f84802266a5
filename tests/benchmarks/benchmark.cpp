// opwright-bench [PART OF A NAME]. `./dev bench` sets OPWRIGHT_CLI and OPWRIGHT_SOURCE_DIR for it.

#include "tests/benchmarks/benchmark.h"

#include "core/format.h"
#include "core/temp_folder.h"

#include <QApplication>

#include <malloc.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <map>

namespace opwright::bench {
namespace {

auto& registry()
{
    static std::map<std::string_view, void (*)()> benchmarks;
    return benchmarks;
}

} // namespace

bool registerBenchmark(std::string_view name, void (*run)())
{
    return registry().emplace(name, run).second;
}

double fastestOf(int runs, const std::function<void()>& work)
{
    double fastest = HUGE_VAL;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        fastest = std::min(fastest, taken.count());
    }
    return fastest;
}

std::pair<double, double> fastestInTurns(int turns, const std::function<void()>& first,
                                         const std::function<void()>& second,
                                         const std::function<void()>& prepare)
{
    std::pair fastest(HUGE_VAL, HUGE_VAL);
    for (int turn = 0; turn < turns; ++turn) {
        prepare();
        fastest.first = std::min(fastest.first, fastestOf(1, first));
        prepare();
        fastest.second = std::min(fastest.second, fastestOf(1, second));
    }
    return fastest;
}

double heapMegabytes()
{
    const struct mallinfo2 heap = ::mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void report(std::string_view what, double measured, double baseline, std::string_view unit,
            double atMost)
{
    const double ratio = measured / baseline;
    std::cout << formatted("{:<6} {:>7.3f} (at most {:.3g})  {}: {:.4g} against {:.4g} {}\n",
                           ratio <= atMost ? "ok" : "MISSED", ratio, atMost, what, measured,
                           baseline, unit)
              << std::flush;
}

void reportGrowth(std::string_view what, int usualSize, const std::function<Source(int)>& input,
                  const std::function<std::any(const Source&)>& read)
{
    constexpr int factor = 10;
    constexpr double mostGrowth = 15;
    const Source usual = input(usualSize);
    const Source large = input(factor * usualSize);
    // Each read takes its pages from the system, as in a new process. Otherwise malloc would keep
    // those of the usual input, and only the large one would pay for page faults.
    const auto readAfresh = [&](const Source& source) {
        ::malloc_trim(0);
        read(source);
    };
    // The usual input is read ten times over, so that both sides last as long and a short quiet
    // spell of the machine cannot favour it.
    const auto [largeSeconds, repeatedSeconds] = fastestInTurns(
        7, [&] { readAfresh(large); },
        [&] {
            for (int i = 0; i < factor; ++i)
                readAfresh(usual);
        });
    report(formatted("{}, time at ten times the size", what), largeSeconds,
           repeatedSeconds / factor, "s", mostGrowth);

    const auto megabytes = [&](const Source& source) {
        const double before = heapMegabytes();
        const std::any kept = read(source);
        return heapMegabytes() - before;
    };
    report(formatted("{}, memory at ten times the size", what), megabytes(large), megabytes(usual),
           "MB", mostGrowth);
}

void skip(std::string_view what, std::string_view reason)
{
    std::cout << formatted("{:<6} {}: {}\n", "-", what, reason);
}

} // namespace opwright::bench

int main(int argc, char** argv)
{
    const auto home = opwright::TempFolder::create();
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.value().path().c_str());
    const QApplication application(argc, argv);
    const std::string wanted = QApplication::arguments().value(1).toStdString();
    for (const auto& [name, run] : opwright::bench::registry()) {
        if (name.find(wanted) != std::string_view::npos)
            run();
    }
}
