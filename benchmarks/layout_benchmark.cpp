#include "benchmarks/benchmark.h"
#include "core/atomic_write.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "layout/scan.h"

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

} // namespace

OPWRIGHT_BENCHMARK(layoutOfATree)
{
    const std::string what = "layout of ops-nn, against grep -rl";
    const std::string tree = setting("OPWRIGHT_OPS_NN");
    if (tree.empty()) {
        skip(what, "OPWRIGHT_OPS_NN does not name a checkout of ops-nn");
        return;
    }
    const auto seconds = [](const std::vector<std::string>& command) {
        return fastestOf(5, [&] { runProcess(command).value(); });
    };
    const double grep = seconds({"grep", "-rl", "--include=*.h", "TilingData", tree});
    report(what, seconds({setting("OPWRIGHT_CLI"), "layout", tree}), grep, "s", 5);
    report("the same as JSON",
           seconds({setting("OPWRIGHT_CLI"), "layout", tree, "--format", "json"}), grep, "s", 5);
}

OPWRIGHT_BENCHMARK(layoutGrowsLinearly)
{
    const TempFolder folder = TempFolder::create().value();
    const std::string path = folder.path() + "/big_tiling.h";
    const auto measure = [&](int structs) {
        if (const Result<> written = writeFile(path, tilingHeaderOf(structs)); !written)
            throw std::runtime_error(written.error().message.text());
        double megabytes = 0;
        const double seconds = fastestOf(5, [&] {
            const double before = heapMegabytes();
            const layout::Library library({.searchPaths = {path}});
            const layout::Scan scan = layout::scan(library).value();
            megabytes = heapMegabytes() - before;
        });
        return std::pair(seconds, megabytes);
    };
    const auto usual = measure(500);
    const auto tenfold = measure(5000);
    report("layout of a header ten times as long, time", tenfold.first, usual.first, "s", 15);
    report("layout of a header ten times as long, memory", tenfold.second, usual.second, "MB", 15);
}

} // namespace opwright::bench
