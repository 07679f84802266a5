#pragma once

#include <functional>
#include <string>
#include <string_view>

/// Defines a benchmark: `OPWRIGHT_BENCHMARK(iniConversion) { …; report(…); }`.
#define OPWRIGHT_BENCHMARK(name)                                                                   \
    void name();                                                                                   \
    const bool name##Registered = ::opwright::bench::registerBenchmark(#name, name);               \
    void name()

namespace opwright::bench {

bool registerBenchmark(std::string_view name, void (*run)());

/// The seconds that the fastest of `runs` calls took.
double fastestOf(int runs, const std::function<void()>& work);

/// What the program holds on the heap now.
double heapMegabytes();

/// Prints one ratio between two measurements of this run, and whether it keeps to `atMost`.
void report(std::string_view what, double measured, double baseline, std::string_view unit,
            double atMost);
/// Says why a ratio cannot be measured here.
void skip(std::string_view what, std::string_view reason);

/// An environment variable, or "". `./dev bench` sets OPWRIGHT_CLI and OPWRIGHT_SOURCE_DIR.
std::string setting(const char* name);

} // namespace opwright::bench
