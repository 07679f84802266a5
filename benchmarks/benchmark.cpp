// opwright-bench [PART OF A NAME]

#include "benchmarks/benchmark.h"

#include "core/format.h"
#include "core/temp_folder.h"

#include <QApplication>

#include <malloc.h>

#include <chrono>
#include <iostream>
#include <limits>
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
    double fastest = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        fastest = std::min(fastest, taken.count());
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

void skip(std::string_view what, std::string_view reason)
{
    std::cout << formatted("{:<6} {}: {}\n", "-", what, reason);
}

std::string setting(const char* name)
{
    return qgetenv(name).toStdString();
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
