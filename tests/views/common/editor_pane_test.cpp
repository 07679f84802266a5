#include "model/common/strings.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/editor_pane.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTextBlock>
#include <QToolButton>

namespace opwright::test {

class EditorPaneTest : public QObject
{
    Q_OBJECT

    struct Editing
    {
        explicit Editing(std::string_view bytes, std::string_view name = "a.cpp")
            : document(
                  workspace.documents().open(model::toQString(scratch.write(name, bytes))).value())
        {
            pane.setDocument(document);
        }
        std::string text() const { return std::string(document->source()->bytes()); }
        QString count() const { return part<QLabel>(pane, "matchCount")->text(); }
        bool ready()
        {
            pane.setFocus();
            return showActive(pane);
        }
        static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
        {
            QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        }
        static void type(const char* text)
        {
            QTest::keyClicks(QApplication::focusWidget(), QLatin1String(text));
        }
        int line() const { return pane.editor().textCursor().blockNumber() + 1; }

        Scratch scratch;
        model::Workspace workspace;
        model::Document document;
        views::EditorPane pane{workspace};
    };

private Q_SLOTS:
    void findsRoundTheEnd()
    {
        Editing editing("x\nName\ny\nname\n");
        QVERIFY(editing.ready());
        Editing::press(Qt::Key_F, Qt::ControlModifier);
        Editing::type("name");
        QCOMPARE(editing.line(), 2);
        Editing::press(Qt::Key_Return);
        QCOMPARE(editing.line(), 4);
        Editing::press(Qt::Key_F3);
        QCOMPARE(editing.line(), 2);
        Editing::press(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(editing.line(), 4);
        Editing::press(Qt::Key_Escape);
        QVERIFY(editing.pane.editor().hasFocus());
    }

    void replacesOneThenAllAndKeepsOtherBytes()
    {
        Editing editing("a=int\r\nb=int\nc=int\xC2\xA0");
        QVERIFY(editing.ready());
        Editing::press(Qt::Key_H, Qt::ControlModifier);
        Editing::type("int");
        editing.pane.findChild<QLineEdit*>(QStringLiteral("replacement"))->setFocus();
        Editing::type("uint");
        Editing::press(Qt::Key_Return);
        QCOMPARE(std::string(editing.document->source()->bytes()),
                 "a=uint\r\nb=int\nc=int\xC2\xA0");
        const QWidget* row =
            editing.pane.findChild<QLineEdit*>(QStringLiteral("replacement"))->parentWidget();
        QTest::mouseClick(row->findChildren<QToolButton*>().last(), Qt::LeftButton);
        QVERIFY(editing.pane.save());
        QCOMPARE(editing.scratch.read("a.cpp"), "a=uuint\r\nb=uint\nc=uint\xC2\xA0");
        editing.pane.editor().undo();
        QCOMPARE(std::string(editing.document->source()->bytes()),
                 "a=uint\r\nb=int\nc=int\xC2\xA0");
    }

    void findsWholeWordsAndExpressionsAndCountsThem()
    {
        Editing editing("int n = len + n2;\nn = n * 2;\n");
        QVERIFY(editing.ready());
        Editing::press(Qt::Key_H, Qt::ControlModifier);
        Editing::type("n");
        QCOMPARE(editing.count(), u"1 of 6");
        part<QToolButton>(editing.pane, "wholeWord")->click();
        Editing::press(Qt::Key_Return);
        QCOMPARE(editing.count(), u"2 of 3");
        part<QToolButton>(editing.pane, "regularExpression")->click();
        retype(part(editing.pane, "find"), QStringLiteral("(n"));
        QCOMPARE(editing.count(), u"Not a valid expression");
        Editing::type(")(2)");
        Editing::press(Qt::Key_Tab);
        Editing::type("m\\2\\1");
        Editing::press(Qt::Key_Return);
        QCOMPARE(editing.text(), "int n = len + m2n;\nn = n * 2;\n");
    }

    void indentsAsCodeIsTyped()
    {
        Editing editing("void f() {\r\n  int a;\r\n}\r\n");
        QVERIFY(editing.ready());
        editing.pane.editor().goTo({2, 99});
        for (const char* line : {"if (a) {", "g();", "}"}) {
            Editing::press(Qt::Key_Return);
            Editing::type(line);
        }
        QCOMPARE(editing.text(),
                 "void f() {\r\n  int a;\r\n  if (a) {\r\n    g();\r\n  }\r\n}\r\n");
        editing.pane.editor().goTo({1, 1});
        Editing::press(Qt::Key_Down, Qt::ShiftModifier);
        Editing::press(Qt::Key_Tab);
        QVERIFY(editing.text().starts_with("  void f() {\r\n  int a;"));
    }

    void neverIndentsAnIniFile()
    {
        Editing editing("  a=[", "a.ini");
        QVERIFY(editing.ready());
        Editing::press(Qt::Key_End);
        Editing::press(Qt::Key_Return);
        QCOMPARE(editing.text(), "  a=[\n");
    }

    void togglesComments()
    {
        const std::string code = "  a();\n\n    // b\n";
        Editing editing(code);
        QVERIFY(editing.ready());
        Editing::press(Qt::Key_A, Qt::ControlModifier);
        Editing::press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editing.text(), "  // a();\n\n  //   // b\n");
        Editing::press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editing.text(), code);
    }

    void matchesBracketsOutsideCommentsAndStrings()
    {
        Editing editing("f(\")\", /* ) \n) */ ')', // )\n g(1));");
        QVERIFY(editing.ready());
        editing.pane.editor().goTo({1, 2});
        QCOMPARE(editing.pane.editor().extraSelections().size(), 2);
        Editing::press(Qt::Key_BracketRight, Qt::ControlModifier);
        QVERIFY(editing.pane.editor().cursorPosition() == Position({3, 6}));
    }

    void goesToALine()
    {
        Editing editing("1\n2\n3\n4\n");
        QVERIFY(editing.ready());
        answerInput(QStringLiteral("3"));
        Editing::press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(editing.line(), 3);
    }

    void aClickAppliesAFix()
    {
        Editing editing("teh\n");
        QVERIFY(editing.ready());
        views::CodeEditor& editor = editing.pane.editor();
        editor.setDiagnostics({{"typo", Severity::Warning, Message::verbatim("odd"),
                                editor.source(), Range{0, 3}, Fix{{}, {{{0, 3}, "the"}}}}});
        const QRect end = editor.cursorRect(editor.cursorFor({3, 3}));
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {},
                          end.center() + QPoint(end.height() * 3 / 2, 0));
        QCOMPARE(editor.toPlainText(), u"the\n");
    }
};
OPWRIGHT_TEST(EditorPaneTest)

} // namespace opwright::test

#include "editor_pane_test.moc"
