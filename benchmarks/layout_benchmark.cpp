#include "benchmarks/benchmark.h"
#include "core/atomic_write.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "layout/scan.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace opwright::bench {
namespace {

std::string tilingHeaderOf(int structs)
{
    std::string text = "constexpr int N = 4;\n";
    for (int i = 0; i < structs; ++i) {
        text += formatted("BEGIN_TILING_DATA_DEF(M{})\n", i);
        for (int field = 0; field < 10; ++field)
            text += formatted("  TILING_DATA_FIELD_DEF_ARR(int32_t, N + 1, f{}); // rows\n", field);
        text += formatted("END_TILING_DATA_DEF;\nstruct P{0} {{ char c = 0; M{0} inner; }};\n", i);
    }
    return text;
}

/// The seconds that the fastest call of each took. They run in turns, so that a change in the
/// machine's speed falls on both alike.
std::pair<double, double> layoutSecondsInTurns(const std::function<void()>& first,
                                               const std::function<void()>& second)
{
    std::pair fastest(HUGE_VAL, HUGE_VAL);
    for (int turn = 0; turn < 7; ++turn) {
        fastest.first = std::min(fastest.first, fastestOf(1, first));
        fastest.second = std::min(fastest.second, fastestOf(1, second));
    }
    return fastest;
}

} // namespace

OPWRIGHT_BENCHMARK(layoutOfATree)
{
    const std::string what = "layout of ops-nn, against grep -rl";
    const std::string tree = setting("OPWRIGHT_OPS_NN");
    if (tree.empty()) {
        skip(what, "OPWRIGHT_OPS_NN does not name a checkout of ops-nn");
        return;
    }
    for (const std::string format : {"text", "json"}) {
        const auto [own, grep] = layoutSecondsInTurns(
            [&] {
                runProcess({setting("OPWRIGHT_CLI"), "layout", tree, "--format", format}).value();
            },
            [&] { runProcess({"grep", "-rl", "--include=*.h", "TilingData", tree}).value(); });
        report(format == "text" ? what : "the same as JSON", own, grep, "s", 5);
    }
}

OPWRIGHT_BENCHMARK(layoutGrowsLinearly)
{
    const TempFolder folder = TempFolder::create().value();
    const auto written = [&](int structs) {
        std::string path = formatted("{}/{}_tiling.h", folder.path(), structs);
        if (const Result<> saved = writeFile(path, tilingHeaderOf(structs)); !saved)
            throw std::runtime_error(saved.error().message.text());
        return path;
    };
    const std::string usual = written(500);
    const std::string tenfold = written(5000);
    const auto scanned = [](const std::string& path) {
        return layout::scan({.searchPaths = {path}}).value();
    };
    // The usual header is read ten times over, so that both sides last as long and a short quiet
    // spell of the machine cannot favour it.
    const auto [tenfoldSeconds, tenUsualSeconds] =
        layoutSecondsInTurns([&] { scanned(tenfold); },
                             [&] {
                                 for (int i = 0; i < 10; ++i)
                                     scanned(usual);
                             });
    report("layout of a header ten times as long, time", tenfoldSeconds, tenUsualSeconds / 10, "s",
           15);

    const auto megabytes = [&](const std::string& path) {
        const double before = heapMegabytes();
        const layout::Library library({.searchPaths = {path}});
        const layout::FileStructs file = library.read(path).value();
        return heapMegabytes() - before;
    };
    report("layout of a header ten times as long, memory", megabytes(tenfold), megabytes(usual),
           "MB", 15);
}

} // namespace opwright::bench
