#include "build/host_spec.h"
#include "build/toolkit.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "model/common/strings.h"
#include "model/operator/operator_model.h"
#include "runner/cases/case_file.h"
#include "runner/load.h"
#include "tests/benchmarks/benchmark.h"

#include <QEventLoop>

#include <filesystem>

namespace opwright::bench {
namespace {

/// The calls of the sweep below, with nothing between them but a new extent.
constexpr std::string_view bareCallsSource = R"(#include "op_host/add_bias_tiling.cpp"
int main() {
    fe::PlatFormInfos chip{"Ascend910B2", "Ascend910B", "CubeCore,VectorCore", {48, 24, 48, 2201, 196608}};
    const float scale = 1;
    gert::ComputeNodeInfo node{"AddBias", {{}, {}}, {{}}, {}, {}, {{&scale}}, &chip};
    gert::Shape& x = node.inputs[0].shape.MutableStorageShape() = {1, 256};
    node.inputs[1].shape.MutableStorageShape() = {256};
    node.inputs[0].dtype = ge::DT_FLOAT16;
    alignas(8) char buffer[4096];
    for (int64_t rows = 1; rows <= 100000; ++rows) {
        x[0] = rows;
        gert::TilingContext::Answer answer;
        answer.tiling = {buffer, sizeof buffer, 0};
        gert::TilingContext context(node, answer);
        if (optiling::AddBiasTiling(&context) != ge::GRAPH_SUCCESS) return 1;
    }
})";

std::string copyOfAddBias(const TempFolder& scratch)
{
    std::string folder = scratch.path() + "/add_bias";
    std::filesystem::copy(environmentVariable("OPWRIGHT_SOURCE_DIR")
                              + "/resources/examples/add_bias",
                          folder, std::filesystem::copy_options::recursive);
    return folder;
}

/// By the commands that Opwright itself uses, precompiled header included. The source's own
/// `main`, if it has one, takes the place of the harness's.
bool compileAndLink(const build::Toolkit& kit, const std::string& source,
                    const std::string& program)
{
    const auto succeeds = [](std::vector<std::string> command, const std::string& output) {
        return build::runCompiler(std::move(command), output, {}).value().succeeded();
    };
    return succeeds(build::extended(kit.compileCommand({}), {"-c", source}), program + ".o")
        && succeeds(kit.linkCommand({"-Wl,-z,muldefs", program + ".o"}), program);
}

} // namespace

OPWRIGHT_BENCHMARK(operatorSaveToChart)
{
    constexpr std::string_view what =
        "saving a tiling source to its new chart, against its compile and link";
    const Result<build::Toolkit> kit = build::prepareToolkit(build::hostStandins(), {});
    if (!kit)
        return skip(what, kit.error().message.text());
    const TempFolder scratch = TempFolder::create().value();
    const std::string folder = copyOfAddBias(scratch);
    const std::string source = folder + "/op_host/add_bias_tiling.cpp";

    model::Workspace workspace;
    model::Explorer explorer(workspace.activity());
    model::OperatorModel operators(workspace, explorer, model::PageId::Tiling);
    auto awaitNewChart = [&, charted = tiling::FunctionPtr()]() mutable {
        const auto isNew = [&] {
            const auto& plot = explorer.chart().plot();
            return plot && plot->sweep().function == operators.function()
                && operators.function() != charted;
        };
        while (!isNew() && operators.state() != model::OperatorModel::State::Failed)
            QEventLoop().processEvents(QEventLoop::WaitForMoreEvents);
        charted = operators.function();
    };
    explorer.chart().setActive(true);
    explorer.ghost().setActive(true);
    operators.open(model::toQString(folder));
    operators.consent();
    awaitNewChart();

    std::string text = readFile(source).value();
    const auto saveAndWait = [&] {
        // A comment alone would be served from the cache.
        text += formatted("int saved{};\n", text.size());
        if (writeFile(source, text))
            awaitNewChart();
    };
    // The kernel's runs follow each chart, and would slow whichever side comes next.
    const auto awaitIdle = [&] {
        while (workspace.activity().isBusy())
            QEventLoop().processEvents(QEventLoop::WaitForMoreEvents);
    };
    const auto [measured, baseline] = fastestInTurns(
        7, saveAndWait, [&] { compileAndLink(*kit, source, scratch.path() + "/bare"); }, awaitIdle);
    if (operators.state() == model::OperatorModel::State::Failed)
        return skip(what, "the example does not build");
    report(what, measured, baseline, "s", 1.5);
}

OPWRIGHT_BENCHMARK(operatorSweep)
{
    constexpr std::string_view what =
        "sweeping 100,000 cases of an operator, against the calls in one process";
    const Result<build::Toolkit> kit = build::prepareToolkit(build::hostStandins(), {});
    if (!kit)
        return skip(what, kit.error().message.text());
    const TempFolder scratch = TempFolder::create().value();
    const std::string folder = copyOfAddBias(scratch);
    const std::string bare = folder + "/bare";
    const tiling::FunctionPtr function = runner::loadOperator(folder).value().function;
    if (!function || !writeFile(bare + ".cpp", bareCallsSource)
        || !compileAndLink(*kit, bare + ".cpp", bare) || !runProcess({bare}).value().succeeded())
        return skip(what, "the example does not build");

    const tiling::SweepSpec spec{
        function->description().example, {{{}, 1, 100'000}}, {}, {"blockDim", "rowsPerCore"}};
    const auto [swept, called] = fastestInTurns(
        7, [&] { tiling::runSweep(function, spec).value(); }, [&] { runProcess({bare}).value(); });
    report(what, swept, called, "s", 5);
}

OPWRIGHT_BENCHMARK(operatorCaseFileGrowth)
{
    const std::string lines = readFile(environmentVariable("OPWRIGHT_SOURCE_DIR")
                                       + "/resources/examples/add_bias/cases.jsonl")
                                  .value();
    const auto casesOf = [&](int copies) {
        std::string text;
        for (int copy = 0; copy < copies; ++copy)
            text += lines;
        return makeSource("cases.jsonl", text);
    };
    reportGrowth("reading cases for tile", 400, casesOf, runner::readCaseFile);
}

} // namespace opwright::bench
