#include "build/host_spec.h"
#include "build/toolkit.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "model/common/strings.h"
#include "model/operator/operator_model.h"
#include "runner/kernel/source/recipe.h"
#include "tests/benchmarks/benchmark.h"

#include <QEventLoop>

#include <filesystem>

namespace opwright::bench {
namespace {

/// What Opwright compiles for the kernel in `file`, on the case that it has just run.
build::BuildSpec kernelSpecOf(const runner::OperatorFunction& function,
                              const model::CaseResult& result, const std::string& file)
{
    const Soc& soc = result.request.soc;
    const runner::KernelSource source(
        file, function.definition(), soc.familyFacts(),
        build::hostSpec(function.target().folder(), soc.family).value(),
        function.target().program(soc.family, {}).value()->build);
    return source
        .recipeFor(runner::bindPorts(result.request, *result.plan, function.definition()),
                   result.plan->tilingKey, {})
        .value()
        .spec;
}

} // namespace

OPWRIGHT_BENCHMARK(kernelSaveToBufferView)
{
    constexpr std::string_view what =
        "saving a kernel to its new buffers, against its compile and link";
    const TempFolder scratch = TempFolder::create().value();
    const std::string folder = scratch.path() + "/add_bias";
    std::filesystem::copy(environmentVariable("OPWRIGHT_SOURCE_DIR")
                              + "/resources/examples/add_bias",
                          folder, std::filesystem::copy_options::recursive);
    const std::string file = folder + "/op_kernel/add_bias.cpp";

    model::Workspace workspace;
    model::Explorer explorer(workspace.activity());
    model::OperatorModel operators(workspace, explorer, model::PageId::Tiling);
    const auto awaitTrace = [&](const tiling::FunctionPtr& former) {
        while ((!explorer.result().isComplete() || explorer.result().function == former)
               && operators.state() != model::OperatorModel::State::Failed)
            QEventLoop().processEvents(QEventLoop::WaitForMoreEvents);
    };
    const tiling::FunctionPtr builtIn = explorer.function();
    operators.open(model::toQString(folder));
    operators.consent();
    awaitTrace(builtIn);
    if (!operators.function() || !explorer.result().kernelRan())
        return skip(what, "the example's kernel does not run");

    const build::BuildSpec spec = kernelSpecOf(*operators.function(), explorer.result(), file);
    const build::Toolkit kit = build::prepareToolkit(spec.standins, {}).value();
    const std::string bare = scratch.path() + "/bare";
    bool built = writeFile(bare + ".cpp", spec.generated.at("launch.cpp")).has_value();
    const auto compileAndLink = [&] {
        built = built
            && build::runCompiler(build::extended(kit.compileCommand(spec), {"-c", bare + ".cpp"}),
                                  bare + ".o", {})
                   .value()
                   .succeeded()
            && build::runCompiler(kit.linkCommand({bare + ".o"}), bare, {}).value().succeeded();
    };
    std::string text = readFile(file).value();
    const auto saveAndWait = [&] {
        // A comment alone would be served from the cache.
        text += formatted("int saved{};\n", text.size());
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original changes
        if (const tiling::FunctionPtr former = explorer.function(); writeFile(file, text))
            awaitTrace(former);
    };
    const auto [measured, baseline] = fastestInTurns(7, saveAndWait, compileAndLink);
    if (!built || !explorer.result().kernelRan())
        return skip(what, "the example's kernel does not build");
    report(what, measured, baseline, "s", 1.5);
}

} // namespace opwright::bench
