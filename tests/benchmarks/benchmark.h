#pragma once

#include "core/source_text.h"

#include <any>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

/// Defines a benchmark: `OPWRIGHT_BENCHMARK(iniConversion) { …; report(…); }`.
#define OPWRIGHT_BENCHMARK(name)                                                                   \
    void name();                                                                                   \
    const bool name##Registered = ::opwright::bench::registerBenchmark(#name, name);               \
    void name()

namespace opwright::bench {

bool registerBenchmark(std::string_view name, void (*run)());

/// The seconds that the fastest of `runs` calls took.
double fastestOf(int runs, const std::function<void()>& work);
/// The same for two kinds of work that take turns, so that a change in the machine's speed falls
/// on both alike.
/// `prepare` runs before each try, and is not timed.
std::pair<double, double> fastestInTurns(
    int turns, const std::function<void()>& first, const std::function<void()>& second,
    const std::function<void()>& prepare = [] {});

/// What the program holds on the heap now.
double heapMegabytes();

/// Prints one ratio between two measurements of this run, and whether it keeps to `atMost`.
void report(std::string_view what, double measured, double baseline, std::string_view unit,
            double atMost);
/// Prints how the time of `read`, and the memory of what it returns, grow from the `input` of the
/// usual size to that of ten times the size.
void reportGrowth(std::string_view what, int usualSize, const std::function<Source(int)>& input,
                  const std::function<std::any(const Source&)>& read);
/// Says why a ratio cannot be measured here.
void skip(std::string_view what, std::string_view reason);

} // namespace opwright::bench
