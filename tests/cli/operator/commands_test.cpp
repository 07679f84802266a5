#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "tests/support/test.h"
#include "tests/support/two_struct_operator.h"

#include <filesystem>

namespace opwright::test {

class OperatorCommandsTest : public QObject
{
    Q_OBJECT

    /// A copy of `add_bias`, with one piece of its tiling source replaced.
    std::string changedAddBias(std::string_view from, std::string_view to) const
    {
        const std::string source = "changed/op_host/add_bias_tiling.cpp";
        std::filesystem::remove_all(m_scratch.path("changed"));
        std::filesystem::copy(m_addBias, m_scratch.path("changed"),
                              std::filesystem::copy_options::recursive);
        m_scratch.write(source, withReplaced(m_scratch.read(source), from, to));
        return m_scratch.path("changed");
    }

    Scratch m_scratch;
    std::string m_addBias = projectFile("resources/examples/add_bias");
    std::string m_rowSum = projectFile("resources/examples/row_sum");

private Q_SLOTS:
    void tilesEachCase()
    {
        const ProcessOutcome run =
            runCli({"tile", m_addBias, "--cases", m_addBias + "/cases.jsonl"});
        QCOMPARE(run.exitCode, 0);
        const std::vector<std::string_view> lines = split(trimmed(run.out), '\n');
        QCOMPARE(lines.size(), 3U);
        // 100 rows on 48 cores are 3 each, so 34 cores. The last word is 1008 and the float 1.
        VERIFY_CONTAINS(
            lines[0],
            R"({"ok":true,"blockDim":34,"tilingKey":0,"workspaces":[0],"tilingData":"100 1000 3 4575657221408424944 ")");
        // 65,536 / 5 rounds down to 13,088 bytes, or 3,272 floats; then the float 0.5.
        VERIFY_CONTAINS(
            lines[1],
            R"("blockDim":4,"tilingKey":1,"workspaces":[0],"tilingData":"8 50000 2 4539628424389463240 ")");
        QCOMPARE(parseJson(lines[2])->at("ok").get<bool>(), false);
        VERIFY_CONTAINS(lines[2], "error: bias must be a vector of 64 values");
    }

    void takesAFileAsWindowsSavesIt()
    {
        const std::string line =
            R"({"operator":"row_sum","note":"行","inputs":[{"shape":[96,8],"dtype":"float32","format":2}],"outputs":[{"shape":[96],"dtype":"float32"}]})";
        const std::string cases =
            m_scratch.write("crlf.jsonl", std::string(utf8Bom) + line + "\r\n\r\n " + line);
        const ProcessOutcome run =
            runCli({"tile", projectFile("resources/examples"), "--cases", cases});
        QCOMPARE(run.exitCode, 0);
        const std::vector<std::string_view> lines = split(trimmed(run.out), '\n');
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[0], lines[1]);
        VERIFY_CONTAINS(lines[0], R"("tilingData":"96 8 2 2 1 ")");
    }

    void aBadLineIsItsOwnResult()
    {
        const std::string cases = m_scratch.write(
            "bad.jsonl", "{\"inputs\":[]}\n{\n{\"inputs\":[],\"operator\":\"../row_sum\"}\n");
        const ProcessOutcome run = runCli({"tile", m_addBias, "--cases", cases});
        QCOMPARE(run.exitCode, 1);
        const std::vector<std::string_view> lines = split(trimmed(run.out), '\n');
        QCOMPARE(lines.size(), 3U);
        VERIFY_CONTAINS(lines[0], "GetInputShape(0) is null");
        VERIFY_CONTAINS(lines[1], "not valid JSON");
        VERIFY_CONTAINS(run.err, "bad.jsonl:2:1: error");
        VERIFY_CONTAINS(run.err,
                        "bad.jsonl:3:1: error: the operator '../row_sum' is not a folder below");
        QCOMPARE(runCli({"tile", m_scratch.path("absent"), "--cases", m_addBias + "/cases.jsonl"})
                     .exitCode,
                 2);
    }

    void saysThatACaseTakesOneLine()
    {
        const std::string cases = m_scratch.write("indented.json", "{\n  \"inputs\": []\n}\n");
        const ProcessOutcome run = runCli({"tile", m_addBias, "--cases", cases});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "indented.json:1:1: error: each case must be one JSON object");
        QVERIFY(run.err.find("indented.json:2") == std::string::npos);
        VERIFY_CONTAINS(
            runCli({"tile", m_addBias, "--cases", m_scratch.write("empty.jsonl", "")}).err,
            "holds no cases");
    }

    void warnsOfWhatWillBeMisread()
    {
        const std::string cases =
            m_scratch.write("misread.jsonl",
                            R"({"inputs":[],"attrs":[{"name":"scale","type":"int","value":2}]})"
                            "\n"
                            R"({"inputs":[{"shape":[2],"dtype":"int32","constHex":"01000000"}]})");
        const ProcessOutcome run = runCli({"tile", m_addBias, "--cases", cases});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err,
                        "misread.jsonl:1:1: warning: the attribute 'scale' is declared as float");
        VERIFY_CONTAINS(run.err, "misread.jsonl:2:1: warning: constHex of input 0 has fewer");
        VERIFY_CONTAINS(run.err,
                        "misread.jsonl:1:1: warning: the case lacks the required tensor 'bias'");
        VERIFY_CONTAINS(run.err, "lacks the required tensor 'y'");
    }

    void strictFailsWhereACaseDiffersFromItsExpect()
    {
        const std::string line =
            R"({"inputs":[{"shape":[96,8],"dtype":"float32"}],"outputs":[{"shape":[96],"dtype":"float32"}],"expect":{"blockDim":48,"tilingData":"96 8 2 2 1 "}})";
        const auto tile = [&](const std::string& text) {
            return runCli(
                {"tile", m_rowSum, "--strict", "--cases", m_scratch.write("expect.jsonl", text)});
        };
        QCOMPARE(tile(line).exitCode, 0);
        const ProcessOutcome run = tile(withReplaced(line, "96 8 2", "96 9 2"));
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "expect.jsonl:1:1: warning: columns is 8, not 9");
        QCOMPARE(parseJson(run.out)->at("differences").size(), 1U);
        QCOMPARE(runCli({"tile", m_rowSum, "--cases", m_scratch.path("expect.jsonl")}).exitCode, 0);
        QCOMPARE(tile(withReplaced(line, "blockDim", "blockdim")).exitCode, 1);
    }

    void findingsCanBeWrittenAsSarif()
    {
        const auto firstResult = [](std::vector<std::string> command) {
            command.insert(command.end(), {"--format", "sarif"});
            const Json result =
                parseJson(runCli(command).out)->at("runs").at(0).at("results").at(0);
            return formatted("{} {}", result.at("ruleId").get<std::string>(),
                             fileNameOf(result.at("locations")
                                            .at(0)["physicalLocation"]["artifactLocation"]["uri"]
                                            .get<std::string>()));
        };
        QCOMPARE(firstResult({"probe", m_rowSum + "/op_kernel/row_sum.cpp", "--host-only"}),
                 "crash row_sum.cpp");
        QCOMPARE(firstResult({"tile", m_rowSum, "--cases", m_scratch.write("bad.jsonl", "{}")}),
                 "bad-case bad.jsonl");
        VERIFY_CONTAINS(
            firstResult({"diff", m_addBias, changedAddBias("BUFFER_COUNT = 5", "BUFFER_COUNT = 6"),
                         "--dtype", "float32", "--over", "axis1=8177:8177"}),
            "changed-result add_bias");
    }

    void aFolderOfOperatorsListsThem()
    {
        const ProcessOutcome run = runCli({"probe", projectFile("resources/examples")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "add_bias, ");
    }

    void probePassesACleanOperator() { QCOMPARE(runCli({"probe", m_addBias}).exitCode, 0); }

    void probeKeepsToAGivenDtype()
    {
        const Json report =
            parseJson(runCli({"probe", m_rowSum, "--dtype", "float16", "--format", "json"}).out)
                .value();
        QCOMPARE(report["opType"].get<std::string>(), "RowSum");
        QCOMPARE(report["findings"][0]["case"]["inputs"][0]["dtype"].get<std::string>(), "float16");
    }

    void probeFindsThePlantedFault()
    {
        const ProcessOutcome run = runCli({"probe", m_rowSum, "--format", "json"});
        QCOMPARE(run.exitCode, 1);
        const Json findings = parseJson(run.out)->at("findings");
        QCOMPARE(findings.size(), 1U);
        const Source source = readSource(findings[0]["file"]).value();
        VERIFY_CONTAINS(source->slice(source->line(findings[0]["line"])), "/ rowsPerTile");

        const ProcessOutcome again =
            runCli({"tile", m_rowSum, "--cases",
                    m_scratch.write("found.jsonl", jsonLine(findings[0]["case"]))});
        VERIFY_CONTAINS(parseJson(again.out)->at("fault").get<std::string>(), "SIGFPE");
    }

    void probeFindsASizeThatWraps()
    {
        const ProcessOutcome run = runCli(
            {"probe",
             changedAddBias("x.GetShapeSize() / columns", "uint32_t(x.GetShapeSize()) / columns")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.out,
                        "the field 'rows' wraps at 32 bits: for shape 4294967296x1 it is 0");
    }

    void diffListsTheCasesThatChanged()
    {
        const std::string changed = changedAddBias("BUFFER_COUNT = 5", "BUFFER_COUNT = 6");
        // A sixth of the UB holds 8,176 floats; longer rows now split.
        const ProcessOutcome run = runCli({"diff", m_addBias, changed, "--dtype", "float32",
                                           "--over", "axis1=8170:8177", "--strict"});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(
            run.out,
            "axis1=8177: tilingKey 0 -> 1, tileLength 8184 -> 8176\n1 of 8 cases changed\n");
        QCOMPARE(
            runCli({"diff", m_addBias, m_addBias, "--over", "cores=1:64", "--strict"}).exitCode, 0);
    }

    void diffGivesEveryDigit()
    {
        const std::string changed = changedAddBias(
            "context->SetTilingKey(GET_TPL_TILING_KEY(mode));",
            "context->SetTilingKey(10000000000000000001UL); tiling->columns = UINT64_MAX;");
        const ProcessOutcome run = runCli({"diff", m_addBias, changed, "--over", "axis0=1:2"});
        VERIFY_CONTAINS(
            run.out, "tilingKey 0 -> 10000000000000000001, columns 256 -> 18446744073709551615\n");
    }

    void diffWarnsWhereNothingIsTiled()
    {
        const ProcessOutcome run = runCli({"diff", m_addBias, m_addBias, "--over", "ub=32:64"});
        VERIFY_CONTAINS(run.err, "neither version tiled");
    }

    void sweepGoesOnPastACrash()
    {
        const ProcessOutcome run =
            runCli({"sweep", m_rowSum, "--shape", "1x16361", "--dtype", "float32", "--over",
                    "ub=196383:196448:65", "--measure", "rowsPerTile", "--format", "csv"});
        VERIFY_CONTAINS(run.out, "196383,,crash no-plan\n");
        VERIFY_CONTAINS(run.out, "196448,1,\n");
    }

    void sweepSaysWhyACaseIsNotTiled()
    {
        const std::string text =
            runCli(
                {"sweep", m_addBias, "--over", "axis0=1:1", "--lines", "none", "--case",
                 R"({"inputs":[{"shape":[4,64],"dtype":"float32"},{"shape":[5],"dtype":"float32"}]})"})
                .out;
        VERIFY_CONTAINS(text, ": 1 case\n");
        VERIFY_CONTAINS(text, "float32[1x64] float32[5] ");
        VERIFY_CONTAINS(text, "at axis0=1: add_bias_tiling.cpp:");
        VERIFY_CONTAINS(text, "bias must be a vector of 64 values");
    }

    void takesTheOperatorThatHasADefinition()
    {
        m_scratch.write("two/op_host/a.cpp", twoStructOperator);
        const ProcessOutcome run = runCli({"probe", m_scratch.path("two")});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "This is Rows; --op-type chooses among Rows, Bare.");
        VERIFY_CONTAINS(run.err, "no probed case was tiled on Ascend310P");
        VERIFY_CONTAINS(run.err, "error: too few cores");
        QVERIFY(run.err.find("tiled on Ascend910B") == std::string::npos);

        const ProcessOutcome chosen =
            runCli({"sweep", m_scratch.path("two"), "--op-type", "Bare", "--over", "axis0=1:1",
                    "--format", "csv", "--measure", "blockDim", "--case",
                    R"({"inputs":[{"shape":[1],"dtype":"int8"}]})"});
        VERIFY_CONTAINS(chosen.out, ",1,9,\n");
        VERIFY_CONTAINS(
            runCli({"probe", m_scratch.path("two"), "--case", R"({"opType":"Bare","inputs":[]})"})
                .out,
            "Bare: 1 case");
    }

    void sweepReadsEachCaseByItsOwnStruct()
    {
        m_scratch.write("two/op_host/a.cpp", twoStructOperator);
        QCOMPARE(runCli({"sweep", m_scratch.path("two"), "--over", "axis0=9:10", "--measure",
                         "rows,half,extra", "--format", "csv"})
                     .out,
                 "line,axis0,rows,half,extra,hazards\nfloat32,9,9,,18,\nfloat32,10,10,5,,\n");
    }

    void compileErrorsAreDiagnostics()
    {
        const ProcessOutcome run =
            runCli({"probe", changedAddBias("util/math_util.h", "atvoss/util/dag.h")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err,
                        "add_bias_tiling.cpp:6:10: error: this operator needs 'atvoss/util/dag.h'");
    }
};

OPWRIGHT_TEST(OperatorCommandsTest)

} // namespace opwright::test

#include "commands_test.moc"
