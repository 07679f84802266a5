#include "core/temp_folder.h"
#include "runner/load.h"
#include "runner/probe/probe.h"
#include "scaffold/new_operator.h"
#include "tests/benchmarks/benchmark.h"

#include <algorithm>
#include <random>

namespace opwright::bench {
namespace {

/// Of an operator whose name the cache has never seen. Absent if it does not pass.
std::optional<double> coldProbeSeconds(const std::vector<Dtype>& dtypes, bool hostOnly)
{
    const TempFolder folder = TempFolder::create().value();
    const scaffold::Spec spec{.name = formatted("Cold{}", std::random_device()()),
                              .inputs = {{"a", dtypes}, {"b", dtypes}},
                              .outputs = {{"y", dtypes}}};
    scaffold::writeOperator(spec, folder.path()).value();
    bool passed = false;
    const double seconds = fastestOf(1, [&] {
        const runner::OperatorFunctionPtr function =
            runner::loadOperator(folder.path()).value_or(runner::Loaded()).function;
        const runner::ProbeReport report = function
            ? runner::probe(*function, function->description().example, {.hostOnly = hostOnly})
                  .value_or(runner::ProbeReport())
            : runner::ProbeReport();
        passed = report.passed() && (hostOnly || report.kernelRuns > 0);
    });
    return passed ? std::optional(seconds) : std::nullopt;
}

} // namespace

OPWRIGHT_BENCHMARK(coldProbe)
{
    constexpr std::string_view what =
        "a cold probe against one of the host only, the median of operators with 1, 3 and 6 dtypes";
    using enum Dtype;
    // The first build with a compiler also prepares the stand-ins.
    if (!coldProbeSeconds({Float32}, false))
        return skip(what, "a new operator does not pass the probe");
    std::vector<std::pair<double, double>> times;
    for (const std::vector<Dtype>& dtypes : {std::vector{Float32},
                                             {Float16, Float32, Int32},
                                             {Float16, Float32, BFloat16, Int8, Int32, Int64}})
        times.emplace_back(coldProbeSeconds(dtypes, false).value(),
                           coldProbeSeconds(dtypes, true).value());
    std::ranges::sort(times, {}, [](const auto& pair) { return pair.first / pair.second; });
    report(what, times[1].first, times[1].second, "s", 5);
}

} // namespace opwright::bench
