#include "core/rule_list.h"
#include "tests/support/test.h"

#include <algorithm>

namespace opwright::test {

class LanguageTest : public QObject
{
    Q_OBJECT

    static bool hasChinese(std::string_view text)
    {
        return std::ranges::any_of(QString::fromUtf8(text),
                                   [](QChar c) { return c.script() == QChar::Script_Han; });
    }

private Q_SLOTS:
    void followsTheLocale_data()
    {
        QTest::addColumn<QByteArray>("all");
        QTest::addColumn<QByteArray>("lang");
        QTest::addColumn<QByteArray>("language");
        QTest::addColumn<bool>("chinese");
        const auto row = [](const char* all, const char* lang, const char* language, bool chinese) {
            QTest::addRow("%s,%s,%s", all, lang, language)
                << QByteArray(all) << QByteArray(lang) << QByteArray(language) << chinese;
        };
        row("", "", "", false);
        row("", "zh_CN.UTF-8", "", true);
        row("zh_CN.UTF-8", "en_US.UTF-8", "", true);
        row("C", "zh_CN.UTF-8", "zh_CN", false);
        row("", "en_US.UTF-8", "zh_CN:en", true);
        row("", "zh_CN.UTF-8", "en", false);
    }
    void followsTheLocale()
    {
        QFETCH(QByteArray, all);
        QFETCH(QByteArray, lang);
        QFETCH(QByteArray, language);
        QFETCH(bool, chinese);
        const ScopedVariable variables[] = {{"LC_ALL", all.toStdString()},
                                            {"LC_MESSAGES", ""},
                                            {"LANG", lang.toStdString()},
                                            {"LANGUAGE", language.toStdString()}};
        QCOMPARE(hasChinese(runCli({"rules", "no-such-rule"}).err), chinese);
    }

    void programsGetEnglish()
    {
        const Scratch scratch;
        const std::string file = scratch.write("a.ini", "[Add]\ninput0.dtype=flaot16\n");
        const auto check = [&](const char* format) {
            return runCli({"ini", "check", "--dialect", "aicore", "--format", format, file}).out;
        };
        const std::string json = check("json");
        const std::string sarif = check("sarif");
        const ScopedVariable locale("LC_ALL", "zh_CN.UTF-8");
        QCOMPARE(check("json"), json);
        QCOMPARE(check("sarif"), sarif);
        QVERIFY(hasChinese(check("text")));
        VERIFY_CONTAINS(check("text"), "[unknown-dtype]");
    }

    void everyRuleAndTheHelpAreInChinese()
    {
        const ScopedVariable locale("LC_ALL", "zh_CN.UTF-8");
        QVERIFY(hasChinese(runCli({"probe", "--help"}).out));
        for (const ListedRule& listed : allRules()) {
            const std::string text = runCli({"rules", std::string(listed.rule->name)}).out;
            // The page wraps its lines.
            const QString flat = QString::fromStdString(text).simplified();
            for (const std::string_view english :
                 {listed.rule->summary, listed.rule->reason, listed.rule->remedy}) {
                QVERIFY2(hasChinese(text) && !flat.contains(QString::fromUtf8(english)),
                         ("run ./dev translations, and translate: " + text).c_str());
            }
        }
    }
};
OPWRIGHT_TEST(LanguageTest)

} // namespace opwright::test

#include "language_test.moc"
