#include "core/json.h"
#include "tests/support/mirror_operator.h"

namespace opwright::test {

class KernelSweepTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    /// The UB of 196,608 bytes holds two buffers of 24,576 floats, and no more.
    ProcessOutcome sweep(std::vector<std::string> options) const
    {
        options.insert(
            options.begin(),
            {"sweep", m_scratch.path("mirror"), "--shape", "8", "--over", "axis0=24576:24577"});
        return runCli(std::move(options));
    }

private Q_SLOTS:
    void initTestCase() { writeMirrorOperator(m_scratch, "mirror"); }

    void measuresTheKernel()
    {
        VERIFY_CONTAINS(sweep({"--measure", "ubBytes,tiles,count", "--format", "csv"}).out,
                        "line,axis0,ubBytes,tiles,count,hazards\nfloat32,24576,196608,1,24576,"
                        "\nfloat32,24577,196672,");
        VERIFY_CONTAINS(sweep({"--measure", "ubUse"}).out,
                        "error: ub-overflow in one case, at axis0=24577");
    }

    void aFieldKeepsANameThatTheKernelsMeasuresHaveToo()
    {
        const std::string folder = writeMirrorOperator(m_scratch, "named");
        m_scratch.write("named/op_kernel/mirror_tiling.h",
                        "#include <cstdint>\n#define count tiles\n"
                        "struct MirrorTiling { int64_t tiles; };\n");
        VERIFY_CONTAINS(runCli({"sweep", folder, "--shape", "8", "--over", "axis0=40:41",
                                "--measure", "tiles,kernel.tiles", "--format", "csv"})
                            .out,
                        "line,axis0,tiles,kernel.tiles,hazards\nfloat32,40,40,1,");
    }

    void saysThatItLeftTheKernelOut()
    {
        const std::string text = sweep({}).out;
        VERIFY_CONTAINS(text, "Only the tiling function was run");
        QVERIFY(text.find("ub-overflow") == std::string::npos);
    }

    void writesFindingsAsSarif()
    {
        const Json result = parseJson(sweep({"--kernel", "--format", "sarif"}).out)
                                .value()
                                .at("runs")
                                .at(0)
                                .at("results")
                                .at(0);
        QCOMPARE(result.at("ruleId").get<std::string>(), "ub-overflow");
        QCOMPARE(result.at("locations")
                     .at(0)
                     .at("physicalLocation")
                     .at("region")
                     .at("startLine")
                     .get<int>(),
                 12);
    }

    void obeysTheProjectsSettings()
    {
        m_scratch.write("many/op_host/a.cpp",
                        "IMPL_OP_OPTILING(A).Tiling([](gert::TilingContext* c) { return "
                        "c->SetBlockDim(100); });");
        const auto summary = [this] {
            return runCli({"sweep", m_scratch.path("many"), "--over", "cores=8:9"}).out;
        };
        VERIFY_CONTAINS(summary(), "block-dim-above-cores");
        m_scratch.write("many/.opwright.json",
                        "{\"version\": 1, \"disable\": [\"block-dim-above-cores\"]}");
        const std::string quiet = summary();
        VERIFY_CONTAINS(quiet, "2 cases");
        QVERIFY(quiet.find("block-dim-above-cores") == std::string::npos);
    }

    void namesTheArgumentsOfKeys()
    {
        // Rows of 50,000 elements do not fit one tile.
        const std::string text = runCli({"sweep", projectFile("resources/examples/add_bias"),
                                         "--dtype", "float16", "--over", "axis1=64:50000:49936"})
                                     .out;
        VERIFY_CONTAINS(text, "Key 0 stands for mode=0\nKey 1 stands for mode=1");
    }
};

OPWRIGHT_TEST(KernelSweepTest)

} // namespace opwright::test

#include "kernel_sweep_test.moc"
