#include "check/check.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "tests/benchmarks/benchmark.h"

#include <filesystem>

namespace opwright::bench {
namespace {

/// Checks one of `count` copies of an example again, with unsaved text, as the editors do.
std::function<void()> recheckAmong(int count, const std::string& root)
{
    for (int copy = 0; copy < count; ++copy) {
        const std::string folder = formatted("{}/ops/add_bias_{}", root, copy);
        std::filesystem::create_directories(folder);
        std::filesystem::copy(environmentVariable("OPWRIGHT_SOURCE_DIR")
                                  + "/resources/examples/add_bias",
                              folder, std::filesystem::copy_options::recursive);
    }
    const tree::Operator target = tree::operatorsAt(root).value().front();
    const std::string path = target.filesOf(tree::Part::Definition).front();
    tree::Snapshot snapshot;
    snapshot.overlay(makeSource(path, readFile(path).value() + ' '));
    return [=] {
        for (int keystroke = 0; keystroke < 20; ++keystroke)
            check::checkOperator(target, snapshot);
    };
}

} // namespace

OPWRIGHT_BENCHMARK(checkOfATree)
{
    const std::string what = "check of ops-nn, against grep -r";
    const std::string tree = environmentVariable("OPWRIGHT_OPS_NN");
    if (tree.empty()) {
        skip(what, "OPWRIGHT_OPS_NN does not name a checkout of ops-nn");
        return;
    }
    const auto [own, grep] = fastestInTurns(
        5, [&] { runProcess({environmentVariable("OPWRIGHT_CLI"), "check", tree}).value(); },
        [&] {
            runProcess({"grep", "-r", "--include=*.h", "--include=*.cpp", "--include=*.ini",
                        "--include=*_binary.json", "--exclude-dir=examples", "--exclude-dir=op_api",
                        "OpDef", tree})
                .value();
        });
    report(what, own, grep, "s", 6);
}

OPWRIGHT_BENCHMARK(recheckOfOneOperator)
{
    const TempFolder large = TempFolder::create().value();
    const TempFolder small = TempFolder::create().value();
    const auto [among, alone] =
        fastestInTurns(9, recheckAmong(500, large.path()), recheckAmong(1, small.path()));
    report("check after a keystroke among 500 operators, against alone", among, alone, "s", 1.2);
}

} // namespace opwright::bench
