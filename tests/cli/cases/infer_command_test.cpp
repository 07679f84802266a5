#include "core/json.h"
#include "core/text.h"
#include "runner/load.h"
#include "tests/cli/cases/inference_sample.h"
#include "tests/support/test.h"

namespace opwright::test {

class InferCommandTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    std::vector<Json> linesOf(const std::string& command, const std::string& folder = "op") const
    {
        const ProcessOutcome outcome =
            runCli({command, folder, "--cases", "cases.jsonl"}, m_scratch.path());
        std::vector<Json> lines;
        for (const std::string_view line : wordsOf(outcome.out, "\n"))
            lines.push_back(parseJson(line).value());
        return lines;
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("op/op_host/op.cpp", inferenceSource);
        m_scratch.write("cases.jsonl", inferenceCases);
    }

    void infersInEveryStyle()
    {
        std::vector<Json> lines = linesOf("infer");
        QCOMPARE(lines.size(), 6U);
        QCOMPARE(lines[0]["outputShapes"].dump(), "[[3]]");
        QCOMPARE(lines[0]["outputDtypes"][0], "int8");
        VERIFY_CONTAINS(lines[1]["fault"].dump(), "shape inference crashes with SIGFPE");
        QCOMPARE(lines[2]["outputShapes"].dump(), "[[5,2]]");
        QCOMPARE(lines[3]["outputShapes"].dump(), "[[2,3,5]]");
        QCOMPARE(lines[3]["outputDtypes"][0], "bool");
        QCOMPARE(lines[4]["ok"], false);
        QCOMPARE(lines[5]["outputShapes"].dump(), "[[2,3,1]]");
    }

    void tilesWithInferredShapesAndKeepsGivenOnes()
    {
        std::vector<Json> lines = linesOf("tile");
        QCOMPARE(lines.at(0)["tilingKey"], 3);
        QCOMPARE(lines.at(2)["tilingKey"], 7);
        QCOMPARE(lines.at(3)["tilingKey"], 30);
    }

    void letsTheOutputsOfAnExampleFollowItsInputs()
    {
        const runner::Loaded loaded = runner::loadOperator(m_scratch.path("op"), "Old").value();
        tiling::Request request = loaded.function->description().example;
        request.inputs.at(0).shape = {90, 9};
        QCOMPARE(loaded.function->plan(request, {}).value().tilingKey, 10U);
    }

    void namesInferenceThatDoesNotBuild()
    {
        m_scratch.write("broken/op_host/tiling.cpp",
                        "ge::graphStatus Tile(gert::TilingContext*) { return 0; }\n"
                        "IMPL_OP_OPTILING(Old).Tiling(Tile);");
        m_scratch.write("broken/op_host/shapes.cpp", "IMPL_OP_INFERSHAPE(Old).InferShape(Typo);");
        VERIFY_CONTAINS(linesOf("tile", "broken").at(1)["error"].dump(), "Typo");
    }
};

OPWRIGHT_TEST(InferCommandTest)

} // namespace opwright::test

#include "infer_command_test.moc"
