#include "core/diagnostic_text.h"
#include "tests/support/test.h"

namespace opwright::test {

class DiagnosticTest : public QObject
{
    Q_OBJECT

    static std::string renderedAt(const std::string& bytes, std::string_view word)
    {
        const std::size_t at = bytes.find(word);
        return renderText({"some-rule", Severity::Warning, Message::verbatim("odd"),
                           makeSource("a.ini", bytes), Range{at, at + word.size()}});
    }

private Q_SLOTS:
    void countsAsEditorsDo_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBF.X") << 1 << 2;
        QTest::newRow("every ending") << QByteArray("a\nb\r\nc\rX") << 4 << 1;
        QTest::newRow("Chinese") << QByteArray("中文X") << 1 << 3;
        QTest::newRow("two UTF-16 units") << QByteArray("😀X") << 1 << 3;
        QTest::newRow("long line") << QByteArray("中").repeated(500).append('X') << 1 << 501;
    }
    void countsAsEditorsDo()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, line);
        QFETCH(int, column);
        const SourceText source({}, bytes.toStdString());
        const std::size_t offset = source.bytes().find('X');
        QCOMPARE(source.position(offset).line, line);
        QCOMPARE(source.position(offset).column, column);
        QCOMPARE(source.offset({line, column}), offset);
    }

    void pointsAtThePlace()
    {
        QCOMPARE(renderedAt("[A]\r\n中=bad\r\n", "bad"),
                 "a.ini:2:3: warning: odd [some-rule]\n    中=bad\n       ^~~\n");
    }

    void showsOnlyPartOfALongLine()
    {
        const std::string filler(100'000, 'x');
        QVERIFY(renderedAt(filler + "bad" + filler, "bad").size() < 400);
    }

    void keepsEscapesFromTheTerminal()
    {
        QCOMPARE(renderedAt("\x1b[2Jbad", "bad").find('\x1b'), std::string::npos);
    }
};
OPWRIGHT_TEST(DiagnosticTest)

} // namespace opwright::test

#include "diagnostic_test.moc"
