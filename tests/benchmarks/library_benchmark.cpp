#include "build/host_spec.h"
#include "build/toolkit.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/temp_folder.h"
#include "runner/load.h"
#include "tests/benchmarks/benchmark.h"
#include "tiling/sweep/sweep.h"

namespace opwright::bench {
namespace {

constexpr int librarySources = 20;

/// In the arrangement of opbase. Each source needs the one after it, which is the worst order for
/// finding them.
bool writeLibrary(const std::string& folder)
{
    bool written = true;
    const auto write = [&](const std::string& name, const std::string& text) {
        written = written && makeFolders(std::string(folderOf(folder + name)))
            && writeFile(folder + name, text);
    };
    std::string header = "#include <deque>\n#include <fstream>\n#include <iomanip>\n"
                         "#include \"log/log.h\"\n";
    for (int index = 0; index < librarySources; ++index) {
        header += formatted("int64_t step{}(int64_t size);\n", index);
        write(formatted("/src/op_common/atvoss/step{}.cpp", index),
              formatted("#include \"atvoss/steps.h\"\nint64_t step{}(int64_t size)\n{{\n"
                        "    std::map<int64_t, std::string> seen{{{{size, \"size\"}}}};\n"
                        "    return {}(seen.begin()->first);\n}}\n",
                        index,
                        index + 1 < librarySources ? formatted("step{}", index + 1) : "1 + "));
    }
    write("/pkg_inc/op_common/atvoss/steps.h", header);
    return written;
}

constexpr std::string_view libraryUserSource = R"(#include "atvoss/steps.h"
static ge::graphStatus Tile(gert::TilingContext* context) {
    std::map<std::string, std::deque<int64_t>> sizes;
    sizes["x"].push_back(context->GetInputShape(0)->GetStorageShape().GetShapeSize());
    context->SetBlockDim(1);
    return context->SetTilingKey(step0(sizes["x"].front()));
}
IMPL_OP_OPTILING(Steps).Tiling(Tile);
)";

} // namespace

OPWRIGHT_BENCHMARK(librarySaveToChart)
{
    constexpr std::string_view what = "saving a tiling source that uses a library to its new "
                                      "sweep, against its compile and link";
    const Result<build::Toolkit> kit = build::prepareToolkit(build::hostStandins(), {});
    if (!kit)
        return skip(what, kit.error().message.text());
    const TempFolder scratch = TempFolder::create().value();
    const std::string library = scratch.path() + "/base";
    const std::string folder = scratch.path() + "/op";
    const std::string source = folder + "/steps.cpp";
    if (!writeLibrary(library) || !makeFolders(folder))
        return skip(what, "the library cannot be written");

    std::string text(libraryUserSource);
    const auto saveAndSweep = [&] {
        // A comment alone would be served from the cache.
        text += formatted("int saved{};\n", text.size());
        if (!writeFile(source, text))
            return false;
        const tiling::FunctionPtr function =
            runner::loadOperator(folder, {}, {}, {.libraries = {library}}).value().function;
        return function
            && tiling::runSweep(
                   function, {function->description().example, {{{}, 1, 1000}}, {}, {"tilingKey"}});
    };
    if (!saveAndSweep())
        return skip(what, "the operator does not build");

    const build::Words compile =
        kit->compileCommand({.includeFolders = {library + "/pkg_inc/op_common"}});
    const auto run = [](build::Words command, const std::string& output) {
        build::runCompiler(std::move(command), output, {}).value();
        return output;
    };
    const auto objectOf = [&](const std::string& path) {
        return run(build::extended(compile, {"-c", path}), path + ".o");
    };
    build::Words objects;
    for (const std::string& path : folderEntries(library + "/src/op_common/atvoss"))
        objects.push_back(objectOf(path));
    const auto [measured, baseline] = fastestInTurns(5, saveAndSweep, [&] {
        run(kit->linkCommand(build::extended(objects, {objectOf(source)})), folder + "/bare");
    });
    report(what, measured, baseline, "s", 1.5);
}

} // namespace opwright::bench
