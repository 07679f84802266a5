#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "layout/scan.h"
#include "tests/benchmarks/benchmark.h"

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
    const std::string tree = environmentVariable("OPWRIGHT_OPS_NN");
    if (tree.empty()) {
        skip(what, "OPWRIGHT_OPS_NN does not name a checkout of ops-nn");
        return;
    }
    for (const std::string format : {"text", "json"}) {
        const auto [own, grep] = fastestInTurns(
            7,
            [&] {
                runProcess(
                    {environmentVariable("OPWRIGHT_CLI"), "layout", tree, "--format", format})
                    .value();
            },
            [&] { runProcess({"grep", "-rl", "--include=*.h", "TilingData", tree}).value(); });
        report(format == "text" ? what : "the same as JSON", own, grep, "s", 5);
    }
}

OPWRIGHT_BENCHMARK(layoutGrowsLinearly)
{
    const TempFolder folder = TempFolder::create().value();
    reportGrowth(
        "layout of a header", 500,
        [&](int structs) {
            const std::string path = formatted("{}/{}_tiling.h", folder.path(), structs);
            return writeFile(path, tilingHeaderOf(structs))
                .and_then([&] { return readSource(path); })
                .value();
        },
        [](const Source& header) {
            return layout::scan({.searchPaths = {header->path()}}).value();
        });
}

OPWRIGHT_BENCHMARK(usingDirectivesGrowLinearly)
{
    reportGrowth(
        "a header with many using-directives", 1000,
        [](int count) {
            std::string text;
            for (int i = 0; i < count; ++i)
                text += formatted("namespace n{0} {{ using V{0} = int; }}\nusing namespace n{0};\n"
                                  "struct S{0} {{ V{0} a; int32_t b; }};\n",
                                  i);
            return makeSource("/nowhere/a_tiling.h", text);
        },
        [](const Source& header) { return layout::Library({}).read(header); });
}

} // namespace opwright::bench
