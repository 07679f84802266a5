#include "build/toolkit.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/temp_folder.h"
#include "runner/kernel/kernel.h"
#include "runner/kernel/source/recipe.h"
#include "tests/benchmarks/benchmark.h"

#include <cstring>
#include <filesystem>

namespace opwright::bench {
namespace {

constexpr std::int64_t addedElements = 6'000'000;

/// A copy of the add operator among the fixtures, built and tiled.
class TracedAdd
{
public:
    TracedAdd()
    {
        std::filesystem::copy(environmentVariable("OPWRIGHT_SOURCE_DIR")
                                  + "/tests/fixtures/kernel/add",
                              folder(), std::filesystem::copy_options::recursive);
        load();
    }

    std::string folder() const { return m_scratch.path() + "/add"; }

    /// As after a file was saved.
    void load()
    {
        m_kernel.reset();
        m_host = std::make_unique<runner::Operator>(folder());
        m_kernel = std::make_unique<runner::Kernel>(*m_host);
    }

    /// False where the operator does not build or run.
    bool tile(std::int64_t elements, const std::string& file = {}, std::uint64_t ubBytes = 196352)
    {
        const tiling::Tensor input{.shape = {elements}, .file = file};
        m_request = {
            .inputs = {input, input}, .outputs = {{.shape = {elements}}}, .soc = defaultSoc()};
        m_request.soc.ubBytes = ubBytes;
        const Result<std::vector<tiling::Plan>> plans =
            m_host->plans({&m_request, 1}, runner::Logging::None, {});
        m_plan = plans ? plans->front() : tiling::Plan();
        return trace({}).ran;
    }

    kernel::Trace trace(const runner::TraceOptions& options) const
    {
        return m_kernel->trace(m_request, m_plan, options, {}).value_or(kernel::Trace());
    }

private:
    TempFolder m_scratch = TempFolder::create().value();
    std::unique_ptr<runner::Operator> m_host;
    std::unique_ptr<runner::Kernel> m_kernel;
    tiling::Request m_request;
    tiling::Plan m_plan;
};

/// Keeps the compiler from dropping work whose result is not used.
void keep(const void* result)
{
    asm volatile("" : : "r"(result) : "memory");
}

} // namespace

OPWRIGHT_BENCHMARK(traceRanges)
{
    constexpr std::string_view what =
        "tracing the ranges of a 6-million-element add, against a memcpy of its tensors";
    TracedAdd add;
    if (!add.tile(addedElements))
        return skip(what, "the operator does not run");
    const std::vector<float> tensors(3 * addedElements, 1.0F);
    std::vector<float> copy(tensors.size());
    const auto [traced, copied] = fastestInTurns(
        15, [&] { add.trace({}); },
        [&] { keep(std::memcpy(copy.data(), tensors.data(), tensors.size() * sizeof(float))); });
    report(what, traced, copied, "s", 1);
}

OPWRIGHT_BENCHMARK(traceValues)
{
    constexpr std::string_view what = "computing that add from files, against a plain loop";
    TracedAdd add;
    const std::vector<float> x(addedElements, 1.5F);
    const std::vector<float> y(addedElements, 2.5F);
    std::vector<float> z(addedElements);
    const std::string file = add.folder() + "/x.bin";
    if (!writeFile(file, {reinterpret_cast<const char*>(x.data()), x.size() * sizeof(float)})
        || !add.tile(addedElements, file))
        return skip(what, "the operator does not run");
    const auto [traced, looped] = fastestInTurns(
        15, [&] { add.trace({.usesFiles = true}); },
        [&] {
            const float* left = x.data();
            const float* right = y.data();
            float* sum = z.data();
            for (std::int64_t index = 0; index < addedElements; ++index)
                sum[index] = left[index] + right[index];
            keep(sum);
        });
    report(what, traced, looped, "s", 6);
}

OPWRIGHT_BENCHMARK(tracePipes)
{
    constexpr std::string_view what =
        "tracing 73,000 tiles with missing-sync and reads-unwritten, against without";
    TracedAdd add;
    if (!add.tile(100 * addedElements))
        return skip(what, "the operator does not run");
    const auto [with, without] = fastestInTurns(
        7, [&] { add.trace({.listsTiles = false}); },
        [&] { add.trace({.listsTiles = false, .followsPipes = false}); });
    report(what, with, without, "s", 2);
}

OPWRIGHT_BENCHMARK(traceMemory)
{
    constexpr std::string_view what =
        "memory of a trace with 100 times the elements in as many tiles, against the first";
    TracedAdd add;
    const auto megabytesFor = [&](std::int64_t scale) {
        if (!add.tile(scale * addedElements, {}, static_cast<std::uint64_t>(scale) * 19200))
            return 0.0;
        const double before = heapMegabytes();
        const kernel::Trace trace = add.trace({});
        return heapMegabytes() - before;
    };
    const double usual = megabytesFor(1);
    if (usual <= 0)
        return skip(what, "the operator does not run");
    report(what, megabytesFor(100), usual, "MB", 1.2);
}

OPWRIGHT_BENCHMARK(traceAfterSaving)
{
    constexpr std::string_view what =
        "saving a kernel to its new trace, against its compile and link";
    TracedAdd add;
    const Result<build::Toolkit> kit =
        build::prepareToolkit(runner::kernelStandins(defaultSoc().familyFacts()), {});
    if (!kit || !add.tile(addedElements))
        return skip(what, "the operator does not run");
    const std::string source = add.folder() + "/op_kernel/add.cpp";
    const std::string bare = add.folder() + "/bare";
    std::string text = readFile(source).value();
    if (!writeFile(bare + ".cpp",
                   "#define STANDIN_TILING_STRUCT AddTilingData\n#include \"op_kernel/add.cpp\"\n"
                   "void (*const standin::device::launch)(uint8_t* const*) = nullptr;\n"))
        return skip(what, "the scratch folder cannot be written");
    const auto saveAndTrace = [&] {
        // A comment alone would be served from the cache.
        text += formatted("int saved{};\n", text.size());
        if (!writeFile(source, text))
            return;
        add.load();
        add.tile(addedElements);
    };
    const auto compileAndLink = [&] {
        build::runCompiler(build::extended(kit->compileCommand({}), {"-c", bare + ".cpp"}),
                           bare + ".o", {})
            .value();
        build::runCompiler(kit->linkCommand({bare + ".o"}), bare, {}).value();
    };
    const auto [measured, baseline] = fastestInTurns(7, saveAndTrace, compileAndLink);
    if (!isRegularFile(bare))
        return skip(what, "the kernel does not compile by itself");
    report(what, measured, baseline, "s", 1.5);
}

} // namespace opwright::bench
