#include "core/json.h"
#include "core/text.h"
#include "tests/support/test.h"

#ifndef Q_MOC_RUN
#include "tests/cli/cases/unit_test_sample.h"
#endif

namespace opwright::test {

class CasesCommandTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void printsCasesThatTileReads()
    {
        const std::string folder = projectFile("resources/examples/add_bias");
        const ProcessOutcome cases = runCli({"cases", folder});
        QVERIFY2(cases.succeeded(), cases.err.c_str());
        const Scratch scratch;
        const ProcessOutcome tiled =
            runCli({"tile", folder, "--cases", scratch.write("cases.jsonl", cases.out)});
        QCOMPARE(tiled.err, "");
        const auto lines = wordsOf(cases.out, "\n");
        QCOMPARE(lines.size(), 3U);
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const Json actual = parseJson(wordsOf(tiled.out, "\n").at(index)).value();
            const Json expected = parseJson(lines[index]).value()["expect"];
            QVERIFY(!expected.empty());
            for (const auto& [member, value] : expected.items())
                QCOMPARE(actual[member], value);
        }
    }

    void readsHelpersAndTablesAndNamesTheRest()
    {
        const Scratch scratch;
        scratch.write("op_host/op.cpp", "int helper() { return 7; }\n// IMPL_OP_OPTILING(Op)");
        scratch.write("tests/ut/fakers.cpp", "gert::TilingContextFaker().Build();");
        scratch.write("tests/ut/broken.cpp", "gert::TilingContextPara oops");
        scratch.write("tests/ut/arch35/test_op.cpp", unitTestsOfEveryKind);
        const ProcessOutcome outcome = runCli({"cases", scratch.path("tests/ut")});
        QVERIFY2(outcome.succeeded(), outcome.err.c_str());
        std::string found;
        for (const std::string_view line : wordsOf(outcome.out, "\n")) {
            const Json each = parseJson(line).value();
            found += formatted("{} {} {}\n", each["why"].get<std::string>(),
                               compactJson(each["inputs"][0]["originShape"]),
                               compactJson(each["expect"]));
        }
        QCOMPARE(found, casesOfEveryKind);
        for (const char* part :
             {R"("dtype":"bfloat16","format":"NCHW")", R"("constHex":"01000000ffffffff")",
              "\"value\":\"a\\\"b\"", R"("value":"inf")", R"("value":[0.1])", "Ascend950"})
            VERIFY_CONTAINS(outcome.out, part);
        for (const char* part :
             {"test_op.cpp:27:1: warning: the test Op.crashes ended with SIGABRT",
              "the test Op.other does not", "fakers.cpp: warning", "broken.cpp: warning",
              "Cases: 6. Test files that were read: 1 of 3."})
            VERIFY_CONTAINS(outcome.err, part);
    }

    void passesTheCompileInfoOfATest()
    {
        const Scratch scratch;
        scratch.write("op_host/op.cpp", operatorWithCompileInfo);
        scratch.write("tests/ut/test_op.cpp", testWithCompileInfo);
        const std::string line = runCli({"cases", scratch.path()}).out;
        Json parsed = parseJson(line).value();
        parsed.erase("compileInfoHex");
        const ProcessOutcome tiled = runCli(
            {"tile", scratch.path(), "--cases", scratch.write("a.jsonl", line + jsonLine(parsed))});
        const auto lines = wordsOf(tiled.out, "\n");
        QCOMPARE(parseJson(lines.at(0)).value()["blockDim"], 7);
        QCOMPARE(parseJson(lines.at(1)).value()["blockDim"], 3);
    }

    void failsWithoutTests()
    {
        const ProcessOutcome outcome = runCli({"cases", projectFile("resources/examples/row_sum")});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.err, "has no unit test");
    }
};

OPWRIGHT_TEST(CasesCommandTest)

} // namespace opwright::test

#include "cases_command_test.moc"
