#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace opwright::test {

class LayoutCommandsTest : public QObject
{
    Q_OBJECT

    static QJsonDocument parsed(const ProcessOutcome& outcome)
    {
        return QJsonDocument::fromJson(QByteArray::fromStdString(outcome.out));
    }

    const std::string m_padRows =
        projectFile("resources/examples/pad_rows/op_host/pad_rows_tiling.h");

private Q_SLOTS:
    void layoutGivesBothLayouts()
    {
        const QJsonValue entry =
            parsed(runCli({"layout", m_padRows, "--struct", "PadRowsTilingData", "--format",
                           "json"}))[u"structs"][0];
        QCOMPARE(entry[u"scope"].toString(), QStringLiteral("optiling"));
        QCOMPARE(entry[u"packed"][u"fields"][1][u"offset"].toInt(), 4);
        QCOMPARE(entry[u"host"][u"fields"][1][u"offset"].toInt(), 8);
        QCOMPARE(entry[u"host"][u"size"].toInt(), 80);
    }

    void layoutTakesIncludesAndDefines()
    {
        const Scratch scratch;
        scratch.write("含 空格/n.h", "constexpr int N = K + 1;");
        scratch.write("a.h", "#include <n.h>\nstruct T { int a[N]; };");
        VERIFY_CONTAINS(runCli({"layout", "a.h", "-I", "含 空格", "-DK=2"}, scratch.path()).out,
                        "size 12");
        const ProcessOutcome partial = runCli({"layout", "a.h"}, scratch.path());
        QCOMPARE(partial.exitCode, 0);
        VERIFY_CONTAINS(partial.out, "unknown constant 'N'");
    }

    void failuresHaveTheirExitCodes()
    {
        const Scratch scratch;
        QCOMPARE(runCli({"layout", scratch.path("gone.h")}).exitCode, 2);
        QCOMPARE(runCli({"layout", m_padRows, "--struct", "Gone"}).exitCode, 1);
        QCOMPARE(runCli({"layout", scratch.write("self.h", "struct T { T t; };")}).exitCode, 1);
        VERIFY_CONTAINS(
            runCli({"layout", scratch.write("wide.h", std::string("\xFF\xFEs\0", 4))}).err,
            "UTF-16");
        QCOMPARE(runCli({"header", scratch.path("gone"), scratch.path("out.h")}).exitCode, 2);
        QCOMPARE(runCli({"decode", m_padRows, "--struct", "PadSplit"}).exitCode, 2);
        QCOMPARE(runCli({"decode", m_padRows, "--struct", "PadSplit", "--text", "1 2 3"}).exitCode,
                 1);
    }

    void headerKeepsTheOldFileOnError()
    {
        const Scratch scratch;
        scratch.write("in/a_tilingdata.h",
                      "BEGIN_TILING_DATA_DEF(A) TILING_DATA_FIELD_DEF(int, x) END_TILING_DATA_DEF");
        QCOMPARE(runCli({"header", "in", "new/out.h"}, scratch.path()).exitCode, 0);
        const std::string first = scratch.read("new/out.h");
        VERIFY_CONTAINS(first, "int x = 0;");
        scratch.write(
            "in/b_tilingdata.h",
            "BEGIN_TILING_DATA_DEF(B)\nTILING_DATA_FIELD_DEF(Gone, x) END_TILING_DATA_DEF");
        const ProcessOutcome refused = runCli({"header", "in", "new/out.h"}, scratch.path());
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.err, "b_tilingdata.h:2:1: error: unknown type 'Gone'");
        QCOMPARE(scratch.read("new/out.h"), first);
    }

    void headerKeepsTheOldFileWhenNothingMatches()
    {
        const Scratch scratch;
        scratch.write("in/a_tiling.h", "struct A {};");
        scratch.write("out.h", "old");
        const ProcessOutcome refused = runCli({"header", "in", "out.h"}, scratch.path());
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.err, "[header-empty]");
        QCOMPARE(scratch.read("out.h"), "old");
    }

    void headerRefusesWhatRestsOnAMissingInclude()
    {
        const Scratch scratch;
        scratch.write("inc/config.h", "#define CORES 48");
        scratch.write("in/a_tilingdata.h",
                      "#include \"config.h\"\nBEGIN_TILING_DATA_DEF(A)\n#if CORES > 32\n"
                      "TILING_DATA_FIELD_DEF(long, mask)\n#endif\nEND_TILING_DATA_DEF");
        QCOMPARE(runCli({"header", "in", "out.h"}, scratch.path()).exitCode, 1);
        QVERIFY(!scratch.exists("out.h"));
        QCOMPARE(runCli({"header", "in", "out.h", "-I", "inc"}, scratch.path()).exitCode, 0);
        VERIFY_CONTAINS(scratch.read("out.h"), "long mask");
    }

    void findingsGoToSarifAndCanBeTurnedOff()
    {
        const Scratch scratch;
        scratch.write("a_tiling.h", "struct ATilingData { Gone g; };");
        const auto run = [&] {
            return runCli({"layout", ".", "--strict", "--format", "sarif"}, scratch.path());
        };
        QCOMPARE(parsed(run())[u"runs"][0][u"results"][0][u"ruleId"].toString(),
                 QStringLiteral("layout-incomplete"));
        QCOMPARE(run().exitCode, 1);
        scratch.write(".opwright.json", R"({"version": 1, "disable": ["layout-incomplete"]})");
        QCOMPARE(run().exitCode, 0);
    }

    void aLibrarySuppliesTheSdksStructs()
    {
        const Scratch scratch;
        scratch.write("kit/impl/adv_api/tiling/none.cpp", "");
        scratch.write("kit/include/adv_api/matmul/matmul_tilingdata.h",
                      "BEGIN_TILING_DATA_DEF(TCubeTiling) TILING_DATA_FIELD_DEF(int64_t, M)\n"
                      "END_TILING_DATA_DEF");
        scratch.write("op/a_tiling.h",
                      "#include \"tiling/tiling_api.h\"\nBEGIN_TILING_DATA_DEF(T)\n"
                      "TILING_DATA_FIELD_DEF(int64_t, rows)\n"
                      "TILING_DATA_FIELD_DEF_STRUCT(TCubeTiling, cube) END_TILING_DATA_DEF");
        std::vector<std::string> decode{"decode", "op",     "--struct", "T",        "--text",
                                        "7 9 ",   "--form", "int64",    "--format", "json"};
        const ProcessOutcome leading = runCli(decode, scratch.path());
        QCOMPARE(leading.exitCode, 1);
        QCOMPARE(parsed(leading)[u"fields"].toArray().size(), 1);
        QCOMPARE(parsed(leading)[u"fields"][0][u"value"].toInt(), 7);

        scratch.write(".opwright.json", R"({"version": 1, "libraries": ["kit"]})");
        QCOMPARE(parsed(runCli(decode, scratch.path()))[u"fields"][1][u"value"].toInt(), 9);
        scratch.write(".opwright.json", R"({"version": 1})");
        decode.insert(decode.end(), {"--library", "kit"});
        QCOMPARE(parsed(runCli(decode, scratch.path()))[u"fields"][1][u"value"].toInt(), 9);
    }

    void headerDoesNotReplaceItsSource()
    {
        const Scratch scratch;
        const std::string text =
            "BEGIN_TILING_DATA_DEF(A) TILING_DATA_FIELD_DEF(int, x) END_TILING_DATA_DEF";
        scratch.write("a_tilingdata.h", text);
        QCOMPARE(runCli({"header", ".", "a_tilingdata.h"}, scratch.path()).exitCode, 2);
        QCOMPARE(scratch.read("a_tilingdata.h"), text);
        // Its own output is no source, even where the pattern matches it.
        for (int run = 0; run < 2; ++run)
            QCOMPARE(runCli({"header", ".", "out_tilingdata.h"}, scratch.path()).exitCode, 0);
    }

    void compareTakesFoldersAndGivesAbsolutePaths()
    {
        const QJsonDocument result =
            parsed(runCli({"compare", "op_host/pad_rows_tiling.h", "tests", "--struct",
                           "PadRowsTilingData", "--format", "json"},
                          projectFile("resources/examples/pad_rows")));
        QCOMPARE(result[u"left"][u"file"].toString().toStdString(), m_padRows);
        QCOMPARE(result[u"right"][u"size"].toInt(), 57);
    }

    void compareMarksTheFirstMovedField()
    {
        const QJsonDocument result = parsed(
            runCli({"compare", m_padRows, "--struct", "PadRowsTilingData", "--format", "json"}));
        QCOMPARE(result[u"firstMoved"].toString(), QStringLiteral("split"));
        QCOMPARE(
            runCli({"compare", m_padRows, m_padRows, "--struct", "PadSplit", "--strict"}).exitCode,
            0);
    }

    void decodeReplacesNoInputButABinaryOne()
    {
        const Scratch scratch;
        const std::map<std::string, std::string> files{
            {"t.inc", "#include \"n.h\"\nstruct T { N n; };"},
            {"n.h", "using N = long;"},
            {"log.txt", "7 "},
            {"want.txt", "8 "}};
        for (const auto& [name, text] : files)
            scratch.write(name, text);
        const auto edit = [&](const std::string& input, const std::string& output) {
            return runCli({"decode", "t.inc", "--struct", "T", "--file", input, "--expected-file",
                           "want.txt", "--set", "n=65", "-o", output},
                          scratch.path())
                .exitCode;
        };
        for (const auto& [name, text] : files) {
            QCOMPARE(edit("log.txt", "./" + name), 2);
            QCOMPARE(scratch.read(name), text);
        }
        scratch.write("t.bin", std::string(8, '\0'));
        QCOMPARE(edit("t.bin", "t.bin"), 0);
        QCOMPARE(scratch.read("t.bin"), 'A' + std::string(7, '\0'));
    }

    void decodeComparesAndEdits()
    {
        const QJsonDocument result = parsed(runCli(
            {"decode", m_padRows, "--struct", "PadSplit", "--text", "-1 64 3 0", "--expected",
             "4294967295 32 3 0", "--set", "usedCores=40", "--format", "json"}));
        QCOMPARE(result[u"fields"][0][u"value"].toInteger(), 4294967295);
        QVERIFY(!result[u"fields"][0][u"differs"].toBool());
        QCOMPARE(result[u"fields"][1][u"expected"].toInt(), 32);
        QCOMPARE(result[u"bytes"].toString(), QStringLiteral("-1 64 40 0 "));
    }
};

OPWRIGHT_TEST(LayoutCommandsTest)

} // namespace opwright::test

#include "layout_commands_test.moc"
