#include "core/text.h"
#include "runner/load.h"
#include "runner/probe/probe.h"
#include "scaffold/new_operator.h"
#include "tests/support/test.h"

#include <filesystem>
#include <set>

namespace opwright::test {

class KernelProbeTest : public QObject
{
    Q_OBJECT

    /// Writes y = x + w in float32, with one piece of one file replaced.
    void plant(const std::string& file, std::string_view from, std::string_view to) const
    {
        const std::vector<Dtype> floats{Dtype::Float32};
        scaffold::Files files =
            scaffold::operatorFiles({"Sum", {{"x", floats}, {"w", floats}}, {{"y", floats}}})
                .value();
        files.at(file) = withReplaced(files.at(file), from, to);
        scaffold::writeInto(m_scratch.path(), files).value();
    }

    runner::ProbeReport probed(runner::ProbeScope scope = {}) const
    {
        const runner::OperatorFunctionPtr function =
            runner::loadOperator(m_scratch.path()).value().function;
        return runner::probe(*function, function->description().example, scope).value();
    }

    static std::string rulesOf(const runner::ProbeReport& report)
    {
        std::set<std::string> rules;
        for (const Diagnostic& finding : report.diagnostics())
            rules.insert(finding.rule);
        return joined(std::vector(rules.begin(), rules.end()), " ");
    }

    Scratch m_scratch;
    const std::string m_kernel = "op_kernel/sum.h";

private Q_SLOTS:
    void findsATailOfNothingWhereAShareIsWholeTiles()
    {
        // Only a share of several tiles with no tail loses its last tile.
        plant(m_kernel, "offset < length_;",
              "offset < length_ && (offset == 0 || offset + tileLength_ != length_);");
        const runner::ProbeReport report = probed();
        QCOMPARE(rulesOf(report), "output-unwritten");
        // Six buffers in 196,352 bytes hold 8,160 floats each, and a share is rounded up to 32.
        const std::int64_t elements = *elementCount(report.findings[0].request.inputs[0].shape);
        QVERIFY(elements > 48 * (2 * 8160 - 32) && elements <= 48 * (2 * 8160 + 32 * 48));
        QVERIFY(report.kernelRuns > 20);

        const runner::ProbeReport hostOnly = probed({.hostOnly = true});
        QVERIFY(hostOnly.passed() && hostOnly.kernelRuns == 0);
    }

    void findsAnOffsetOf32Bits()
    {
        plant(m_kernel, "(__gm__ YElement*)y + shareStart",
              "(__gm__ YElement*)y + uint32_t(shareStart)");
        const runner::ProbeReport report = probed();
        VERIFY_CONTAINS(rulesOf(report), "output-unwritten");
        QVERIFY(elementCount(report.findings[0].request.inputs[0].shape) > 1LL << 32U);
        VERIFY_CONTAINS(report.findings[0].hazard.finding.advice.text(), "32 bits");
    }

    void blamesNoKernelForAGuess()
    {
        // As if w had two numbers for each of x, which the tiling function does not check.
        plant(m_kernel, "wGm_[offset]", "wGm_[offset + 2 * length_ + 4096]");
        const runner::ProbeReport guessed = probed();
        QCOMPARE(rulesOf(guessed), "shapes-unknown");
        QVERIFY(guessed.passed());
        QCOMPARE(rulesOf(probed({.shapesGiven = true})), "read-past-tensor");
    }

    void doubtsAnInputThatIsReadFarPastItsEndAndThenDropped()
    {
        // As if w were a long table. What is read past it reaches no output, which is a warning.
        plant(m_kernel, "Load(wQueue_, wGm_[offset], count);",
              "Load(wQueue_, wGm_[1 << 20], count); wQueue_.FreeTensor(wQueue_.DeQue<WElement>()); "
              "Load(wQueue_, wGm_[offset], count);");
        QCOMPARE(rulesOf(probed()), "shapes-unknown");
    }

    void judgesNoSizeWhereConstantsSayWhatAGuessedOutputMustBe()
    {
        // y is x less `cut` elements. Nothing infers that, and the host believes the shape of y.
        const Scratch scratch;
        scratch.write("op_host/cut.cpp", R"(#include "register/op_def_registry.h"
static ge::graphStatus Tile(gert::TilingContext* context) {
    *context->GetTilingData<int64_t>() = context->GetOutputShape(0)->GetStorageShape().GetShapeSize()
        + context->GetInputTensor(1)->GetData<int64_t>()[0] * 100;
    return context->SetBlockDim(1);
}
struct Cut : ops::OpDef {
    explicit Cut(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Input("cut").DataType({ge::DT_INT64}).Format({ge::FORMAT_ND}).ValueDepend(ops::REQUIRED);
        Output("y").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        AICore().SetTiling(Tile).AddConfig("ascend910b");
    }
};
OP_ADD(Cut);
)");
        scratch.write("op_kernel/cut.cpp", R"(#include "kernel_operator.h"
extern "C" __global__ void cut(GM_ADDR x, GM_ADDR, GM_ADDR, GM_ADDR, GM_ADDR tiling) {
    AscendC::GlobalTensor<float> in;
    in.SetGlobalBuffer((float*)x);
    in.GetValue(*(int64_t*)tiling - 1);
}
)");
        const runner::OperatorFunctionPtr function =
            runner::loadOperator(scratch.path()).value().function;
        const runner::ProbeReport report =
            runner::probe(*function, function->description().example, {}).value();
        VERIFY_CONTAINS(rulesOf(report), "shapes-unknown");
        QVERIFY(report.kernelRuns > 0 && rulesOf(report).find("read-past") == std::string::npos);
    }

    void triesOneElementMoreThanARoundShare()
    {
        // 48 cores with 1,024 each, and one more. No tile or boundary of the operator is there.
        plant(
            m_kernel, "xGm_[offset]",
            "xGm_[offset + (GetBlockIdx() * 1056 + length_ == 49153 && length_ == 577 ? 99 : 0)]");
        const runner::ProbeReport report = probed();
        QCOMPARE(rulesOf(report), "read-past-tensor");
        QCOMPARE(elementCount(report.findings[0].request.inputs[0].shape), 48 * 1024 + 1);
    }

    void startsFromTheShapesThatATestSpellsOut()
    {
        // No guess has a first axis of 777.
        plant("op_host/sum_tiling.cpp", "count < 0,",
              "context->GetInputShape(1)->GetStorageShape().GetDim(0) != 777,");
        QVERIFY(!probed({.hostOnly = true}).testedSomething());
        m_scratch.write("tests/ut/op_host/test_sum_tiling.cpp",
                        "gert::StorageShape both = {{777, 32}, {777, 32}};\n"
                        "auto holder = gert::TilingContextFaker().InputShapes({&both, &both})"
                        ".OutputShapes({&both}).Build();");
        const runner::ProbeReport report = probed();
        QVERIFY(report.passed() && report.kernelRuns > 5);
        std::filesystem::remove_all(m_scratch.path("tests"));
    }

    void saysThatNoKernelRanWhereOnlyEmptyCasesAreTiled()
    {
        plant("op_host/sum_tiling.cpp", "count < 0,", "count != 0,");
        const runner::ProbeReport report = probed();
        QVERIFY(report.accepted > 0 && report.kernelRuns == 0);
        VERIFY_CONTAINS(rulesOf(report), "kernel-not-run");
    }

    void findsWhatNoGuessExplains()
    {
        plant(m_kernel, "xGm_[offset]", "xGm_[offset + 4096]");
        const runner::ProbeReport report = probed();
        QVERIFY(!report.passed());
        QCOMPARE(report.findings[0].hazard.finding.rule, "read-past-tensor");
        QCOMPARE(elementCount(report.findings[0].request.inputs[0].shape), 1);
    }

    void saysThatAKernelDidNotRun()
    {
        plant(m_kernel, "Add(", "NoSuchCall(");
        const runner::ProbeReport report = probed();
        QCOMPARE(rulesOf(report), "kernel-not-run");
        QCOMPARE(report.kernelRuns, 0U);
    }

    void goesOnPastACrashInInference()
    {
        plant("op_host/sum_infershape.cpp", "*output = *input;",
              "*output = *context->GetInputShape(2);");
        const runner::ProbeReport report = probed({.hostOnly = true});
        QCOMPARE(rulesOf(report), "crash");
        VERIFY_CONTAINS(report.findings[0].hazard.finding.message.text(), "shape inference");
        QVERIFY(report.accepted > 100);
    }
};

OPWRIGHT_TEST(KernelProbeTest)

} // namespace opwright::test

#include "kernel_probe_test.moc"
