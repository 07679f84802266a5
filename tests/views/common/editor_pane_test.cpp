#include "model/common/strings.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/editor_pane.h"

#include <QApplication>
#include <QLineEdit>
#include <QTextBlock>
#include <QToolButton>

namespace opwright::test {

class EditorPaneTest : public QObject
{
    Q_OBJECT

    struct Editing
    {
        explicit Editing(std::string_view bytes)
            : document(
                  model::TextDocument::open(model::toQString(scratch.write("a", bytes))).value())
        {
            pane.setDocument(document.get());
        }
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
        std::unique_ptr<model::TextDocument> document;
        views::EditorPane pane{QStringLiteral("C++")};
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
        QCOMPARE(editing.scratch.read("a"), "a=uuint\r\nb=uint\nc=uint\xC2\xA0");
        editing.pane.editor().undo();
        QCOMPARE(std::string(editing.document->source()->bytes()),
                 "a=uint\r\nb=int\nc=int\xC2\xA0");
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
