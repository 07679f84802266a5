#include "core/dtype.h"
#include "core/json.h"
#include "core/soc.h"
#include "core/text.h"
#include "tests/support/test.h"

namespace opwright::test {

class CoreTextTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void suggestsWords_data()
    {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<QByteArray>("suggested");
        const auto row = [](const char* typed, const char* suggested) {
            QTest::newRow(typed) << QByteArray(typed) << QByteArray(suggested);
        };
        row("kernelso", "kernelSo");
        row("fomatAgnostic", "formatAgnostic");
        row("tpye", "type");
        row("size", "");
        row("", "");
    }
    void suggestsWords()
    {
        QFETCH(QByteArray, typed);
        QFETCH(QByteArray, suggested);
        const std::vector<std::string> words{"type", "kernelSo", "formatAgnostic"};
        QCOMPARE(closestWord(typed.toStdString(), words).value_or(""), suggested.toStdString());
    }

    void keepsUsersTextAsText()
    {
        QCOMPARE(csvText("a,\"b\""), "\"a,\"\"b\"\"\"");
        QCOMPARE(csvText("=SUM(A1)"), "'=SUM(A1)");
        QCOMPARE(csvText("-1"), "-1");
        QCOMPARE(shellWord("a/b.ini"), "a/b.ini");
        QCOMPARE(shellWord("it's $x"), "'it'\\''s $x'");
        QCOMPARE(shellWord(""), "''");
    }

    void shortensBetweenCharacters()
    {
        QCOMPARE(abridged(std::string(79, 'a') + "中文"), std::string(79, 'a') + "…");
        QCOMPARE(abridged("one\ntwo"), "one…");
        QCOMPARE(withThousands(999), "999");
        QCOMPARE(withThousands(1'234'567), "1,234,567");
    }

    void translatesPatternsButNotArguments()
    {
        const Message message =
            Message::tr("{} in {}", Message::tr("row {}", 3), std::string("{x}"));
        QCOMPARE(message.text(), "row 3 in {x}");
        QCOMPARE(message.text([](std::string_view pattern) {
            return pattern == "row {}" ? "第{}行" : "{1}的{0}";
        }),
                 "{x}的第3行");
    }

    void refusesBrokenOrDeepJson()
    {
        QCOMPARE(parseJson("\xEF\xBB\xBF[1]").value().size(), 1U);
        VERIFY_CONTAINS(parseJson("{\n x").error().message.text(), "line 2");
        VERIFY_CONTAINS(parseJson(std::string(200'000, '[')).error().message.text(), "nested");
    }

    void takesWordsApart()
    {
        QCOMPARE(wordsOf(" 1, 2,,3 ", ", "), (std::vector<std::string_view>{"1", "2", "3"}));
        QVERIFY(wordsOf(",,", ",").empty());
    }

    void writesAndReadsHex()
    {
        const std::string bytes("\x00\x5A\xFF", 3);
        QCOMPARE(hexText(bytes), "005aff");
        QVERIFY(parseHex("005AfF") == bytes);
        QVERIFY(!parseHex("5a5") && !parseHex("5g") && !parseHex("-1"));
    }

    void findsSocs()
    {
        QCOMPARE(findSoc(defaultSocName)->ubBytes, 196'608U - 256U);
        QCOMPARE(findSoc("ascend910b")->cores, 48U);
        QCOMPARE(findSoc("Ascend910B")->family, "ascend910");
        QCOMPARE(findSoc("Ascend035")->ubBlockBytes, 16U);
        VERIFY_CONTAINS(findSoc("ascend910b3").error().message.text(), "did you mean Ascend910B3?");
    }

    void readsDtypes()
    {
        QVERIFY(parseDtype(" DT_FLOAT16 ") == Dtype::Float16);
        QVERIFY(parseDtype("float") == Dtype::Float32);
        QCOMPARE(dtypeBits(Dtype::BFloat16), 16U);
        QVERIFY(!parseDtype(""));
        VERIFY_CONTAINS(parseDtype("flaot16").error().message.text(), "did you mean float16?");
    }
};
OPWRIGHT_TEST(CoreTextTest)

} // namespace opwright::test

#include "text_test.moc"
