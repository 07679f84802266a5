#include "ini/assistance.h"
#include "ini/check_list.h"
#include "ini/fixes.h"
#include "tests/support/test.h"

#include <random>

namespace opwright::test {

class IniRulesTest : public QObject
{
    Q_OBJECT

    static ini::Fixed checked(const std::string& text, ini::Dialect dialect, ini::FixLevel level)
    {
        static const ini::Config config;
        return ini::checkAndFix(makeSource("cummin_simplified_key.ini", text), dialect, config,
                                level)
            .value();
    }

    /// Errors and warnings, as "line:rule ".
    static std::string findings(const std::string& text, ini::Dialect dialect)
    {
        std::string found;
        for (const Diagnostic& each : checked(text, dialect, ini::FixLevel::None).diagnostics) {
            if (each.severity != Severity::Note)
                found += formatted("{}:{} ", each.begin().line, each.rule);
        }
        return found;
    }

private Q_SLOTS:
    void everyRuleFindsItsExample()
    {
        for (const ini::Check* check : ini::allChecks()) {
            std::string found;
            for (const ini::Dialect dialect : ini::allDialects) {
                for (const Diagnostic& each :
                     checked(std::string(check->example), dialect, ini::FixLevel::None).diagnostics)
                    found += formatted("[{}]", each.rule);
            }
            VERIFY_CONTAINS(found, formatted("[{}]", check->rule.name));
        }
    }

    void templatesPassEveryRule()
    {
        for (const ini::Dialect dialect : ini::allDialects)
            QCOMPARE(findings(ini::operatorTemplate("Cummin", dialect), dialect), "");
    }

    void findsAndFixes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& expected,
                            const QByteArray& fixed = {}) {
            const QByteArray head = "[A]\r\nopInfo.opKernelLib=KFCKernel\r\n";
            QTest::newRow(name) << head + text << expected
                                << head + (fixed.isEmpty() ? text : fixed);
        };
        row("case of a key", "opInfo.kernelso=a", "3:unknown-key ", "opInfo.kernelSo=a");
        row("no fix onto a taken key", "opInfo.kernelso=a\nopInfo.kernelSo=b", "3:unknown-key ");
        row("spaces around a name", "[ B ]\nopInfo.opKernelLib=TFKernel", "3:operator-name ",
            "[B]\nopInfo.opKernelLib=TFKernel");
        row("no fix onto a taken name", "[A ]\nopInfo.opKernelLib=TFKernel", "3:operator-name ");
        row("no fix onto DEFAULT", "[ DEFAULT ]\nopInfo.opKernelLib=TFKernel", "3:operator-name ");
        row("no two fixes onto one name",
            "[B ]\nopInfo.opKernelLib=TFKernel\n[ B]\nopInfo.opKernelLib=TFKernel",
            "3:operator-name 5:operator-name ");
        row("a guess is not safe", "input0.type=DI_UINT16", "3:unknown-dtype ");
        row("synonym", "input0.type=DT_FLOAT64", "3:unknown-dtype ", "input0.type=DT_DOUBLE");
        row("comment", "opInfo.flagAsync=True # c", "3:trailing-comment ",
            "# c\r\nopInfo.flagAsync=True");
        row("one fix uncovers another", "  opInfo.flagAsync=true", "3:swallowed-line ",
            "opInfo.flagAsync=True");
        row("wide comma", "input0.format=ND，NCHW", "3:full-width ", "input0.format=ND,NCHW");
        row("all errors", "junk\nfoo.a=1\ninput0.name=5%",
            "3:syntax 4:invalid-group 5:interpolation ");
        row("quotes", "input0.name=\"x\"", "3:quoted-value ", "input0.name=x");
        row("two quoted words", "input0.name=\"x\" \"y\"", "");
        row("an empty library where none is needed", "opInfo.kernelSo=", "");
        row("a trailing comma may lack its item", "input0.type=DT_INT8,", "3:unknown-dtype ");
        row("gap", "output0.name=y\noutput2.name=z", "4:port-gap ");
        row("numbered apart", "input0.name=a\ndynamic_input0.name=b", "");
        row("numbered together", "dynamic_input0.name=a\ninput1.name=b", "");
        row("in place", "input0.name=a\noutput0.name=a", "");
        row("empty and repeated types", "input0.type=\ninput1.type=DT_BF16,DT_BF16", "");
    }

    void findsAndFixes()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, expected);
        QFETCH(QByteArray, fixed);
        QCOMPARE(findings(text.toStdString(), ini::Dialect::Aicpu), expected.toStdString());
        QCOMPARE(std::string(checked(text.toStdString(), ini::Dialect::Aicpu, ini::FixLevel::Safe)
                                 .file.source->bytes()),
                 fixed.toStdString());
    }

    void offersToCloseAHeaderAndToDropAComma()
    {
        const ini::Fixed fixed = checked("[A\nopInfo.opKernelLib=TFKernel\ninput0.type=DT_INT8,\n",
                                         ini::Dialect::Aicpu, ini::FixLevel::All);
        QCOMPARE(std::string(fixed.file.source->bytes()),
                 "[A]\nopInfo.opKernelLib=TFKernel\ninput0.type=DT_INT8\n");
    }

    void takesALiteralNForNoPort()
    {
        const auto fixedText = [](const std::string& text, ini::Dialect dialect) {
            const ini::Fixed fixed = checked(text, dialect, ini::FixLevel::All);
            return formatted("{} fix: {}", fixed.applied, fixed.file.source->bytes());
        };
        QCOMPARE(fixedText("[A]\ninputN.format=ND\n", ini::Dialect::Aicpu),
                 "1 fix: [A]\ninput0.format=ND\n");
        QCOMPARE(fixedText("[A]\noutputN.dtype=float16\n", ini::Dialect::AiCore),
                 "1 fix: [A]\noutput0.dtype=float16\n");
    }

    void aConfiguredKeyHoldsForEveryPortOfItsKind()
    {
        const ini::Config config = ini::Config::parse(R"({"version":1,"aicore":{
            "keys":["inputN.unit","output1.unit","throughputN.value"],
            "values":{"inputN.valueDepend":["late"]}}})",
                                                      "c.json")
                                       .value();
        const ini::Vocabulary& words = config.vocabulary(ini::Dialect::AiCore);
        QVERIFY(words.find("input7", "unit") && words.find("output0", "unit"));
        QVERIFY(words.find("throughputN", "value"));
        QVERIFY(!words.find("inputN", "unit"));
        const ini::KeyInfo* depend = words.find("input2", "valueDepend");
        QVERIFY(depend->kind == ini::ValueKind::Choice && depend->allows("late"));
    }

    void aConfigurationAddsNoKeyThatCannotConvert()
    {
        for (const char* key : {"input0.unit", "team.owner"}) {
            const auto config = ini::Config::parse(
                formatted(R"({{"version":1,"aicpu":{{"keys":["{}"]}}}})", key), "c.json");
            QVERIFY(!config);
            VERIFY_CONTAINS(config.error().message.text(), key);
        }
    }

    void namesAMergeConflict()
    {
        const Diagnostics found =
            checked("[A]\n<<<<<<< HEAD\ninput0.name=x\n=======\n>>>>>>> other\n",
                    ini::Dialect::Aicpu, ini::FixLevel::None)
                .diagnostics;
        QCOMPARE(countOf(found, Severity::Error), 3U);
        for (const Diagnostic& each : found) {
            if (each.severity == Severity::Error)
                VERIFY_CONTAINS(each.message.text(), "merge conflict");
        }
    }

    void findsAnEmptyNameOfACustomKernel()
    {
        QCOMPARE(findings("[A]\nopInfo.opKernelLib=CUSTAICPUKernel\nopInfo.kernelSo=\n"
                          "opInfo.functionName=RunCpuKernel\n",
                          ini::Dialect::Aicpu),
                 "3:empty-value ");
    }

    void fixesConverge()
    {
        const std::vector<std::string> slips = {
            " ",    "\n",     "\r\n", "\n  ", " # c", "，", "＝", "%",  "\u00A0",
            "\xD6", "\uFEFF", "=",    ",",    "[",    "【", "A",  "\"", "\nopInfo.flagasync=no\n"};
        std::mt19937 random(3);
        std::size_t applied = 0;
        for (std::size_t round = 0; round < 3000; ++round) {
            const ini::Dialect dialect = ini::allDialects[round % ini::allDialects.size()];
            std::string text = ini::operatorTemplate("A", dialect);
            for (auto count = random() % 8; count > 0; --count)
                text.insert(random() % text.size(), slips[random() % slips.size()]);
            const ini::Fixed once = checked(text, dialect, ini::FixLevel::Safe);
            applied += once.applied;
            QVERIFY2(checked(std::string(once.file.source->bytes()), dialect, ini::FixLevel::Safe)
                             .applied
                         == 0,
                     text.c_str());
        }
        QVERIFY(applied > 1000);
    }
};
OPWRIGHT_TEST(IniRulesTest)

} // namespace opwright::test

#include "ini_rules_test.moc"
