#include "core/json.h"
#include "core/text.h"
#include "tests/support/test.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/session_file.h"

namespace opwright::test {

class TilingCommandsTest : public QObject
{
    Q_OBJECT

    static ProcessOutcome run(std::string_view line, const std::string& folder = {})
    {
        const std::vector<std::string_view> words = split(line, ' ');
        return runCli({words.begin(), words.end()}, folder);
    }

private Q_SLOTS:
    void crossReportsOneCase()
    {
        const Scratch scratch;
        const ProcessOutcome outcome =
            run("cross --shape [8,3,100000] --dim -2 --dtype half --ub 192K "
                "--steps --simulate --bin t.bin --format json",
                scratch.path());
        QVERIFY(outcome.succeeded());
        Json json = parseJson(outcome.out).value();
        QVERIFY(json["tiles"] == 248 && json["ubBytes"] == 221952 && json["blockDim"] == 48);
        QVERIFY(json["hazards"][0]["rule"] == "ub-overflow"
                && json["hazards"][0]["severity"] == "error");
        QVERIFY(json["suggestion"]["ubBytes"] <= 196608 && json["simulation"]["correct"] == true);
        QVERIFY(json["steps"][0]["result"] == 2400000);
        QCOMPARE(scratch.read("t.bin").size(), 80U);
    }

    void exitCodes_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, int code, const char* cause) {
            QTest::newRow(line) << line << code << cause;
        };
        row("cross --shape 0x3 --dim 1 --dtype int8", 0, "");
        row("cross --shape 0x3 --dim 1 --dtype int8 --strict", 1, "");
        row("cross --shape 2 --dim 0 --dtype int8", 1, "divide by zero");
        row("cross --shape 4294967296x3x4294967296 --dim 1 --dtype int8", 1, "63 bits");
        row("cross --shape 3 --dim 0 --dtype bool", 1, "does not take bool");
        row("cross --shape 3 --dim 0", 2, "--dtype is needed");
        row("cross --shape 3x --dim 0 --dtype int8", 2, "not a shape");
        row("cross --shape 3 --dim 0 --dtype int8 --cores 0", 2, "core count");
        row("cross --shape 3 --dim 0 --dtype int8 --platform none.ini", 2, "none.ini");
        row("cross --shape 3 --dim 0 --dtype int8 --steps --format csv", 2, "cannot be used with");
        row("cross --cases none.csv", 2, "none.csv");
        row("sweep --over axis0=1:1G", 1, "limit");
        row("sweep --over axis7=1:2", 2, "no axis 7");
        row("sweep --attr size=1", 2, "attributes");
    }

    void exitCodes()
    {
        QFETCH(const QString, line);
        QFETCH(const int, code);
        QFETCH(const QString, cause);
        const ProcessOutcome outcome = run(line.toStdString());
        QCOMPARE(outcome.exitCode, code);
        VERIFY_CONTAINS(outcome.err, cause.toStdString());
    }

    void aBadRowIsNamedAndNothingIsWritten()
    {
        const Scratch scratch;
        scratch.write("c.csv", "shape,dim,dtype,ub,cores\n3,0,int8,512,1\n3,5,int8,512,1\n");
        const ProcessOutcome outcome = run("cross --cases c.csv --format csv", scratch.path());
        QCOMPARE(outcome.exitCode, 1);
        QCOMPARE(outcome.out, "");
        VERIFY_CONTAINS(outcome.err, "c.csv:3:1: error: dim 5");
    }

    void sweepWritesEachFormat()
    {
        VERIFY_CONTAINS(run("sweep --shape 8x3xN --dtype float16").out,
                        "ub-overflow in all 1,216 cases from axis2=2881");
        const std::string line = "sweep --shape Nx3x1024 --over axis0=47:49 --lines "
                                 "soc=ascend910b,Ascend310P3 --format ";
        VERIFY_CONTAINS(run(line + "csv").out,
                        "\nascend910b,49,49,48,poor-balance\nAscend310P3,47,47,8,\n");
        Json json = parseJson(run(line + "json").out).value();
        QVERIFY(json["lines"][0]["cases"][0]["blockDim"] == 47
                && json["lines"][1]["cases"].size() == 3);
        QVERIFY(json["lines"][0]["hazards"][1]["first"] == Json({{"axis0", 49}}));
    }

    void optionsChangeASavedSession()
    {
        const Scratch scratch;
        const tiling::Description& cross = tiling::cross::function()->description();
        tiling::Session session = startingSession(cross, cross.example);
        session.view = "map";
        QVERIFY(saveSession(session, scratch.path("s.json")).has_value());
        VERIFY_CONTAINS(run("sweep --session s.json", scratch.path()).out, "Cross of Mx3xN");
        VERIFY_CONTAINS(run("sweep --session s.json --shape Nx3 --dtype int8", scratch.path()).out,
                        "Cross of Nx3, dim 1, int8, Ascend910B2 over axis0=1:4K: 4,096 cases");
    }
};

OPWRIGHT_TEST(TilingCommandsTest)

} // namespace opwright::test

#include "tiling_commands_test.moc"
