#include "model/common/strings.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/editor_pane.h"
#include "views/ini/ini_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QListView>
#include <QTableView>
#include <QToolTip>

namespace opwright::test {

class IniPageTest : public QObject
{
    Q_OBJECT

    struct Opened
    {
        explicit Opened(std::string_view text)
        {
            page.open({model::toQString(scratch.write("a.ini", text)), {}});
        }
        bool ready() { return showActive(page) && settle(workspace); }
        views::CodeEditor& editor() const { return page.editorInUse()->editor(); }
        int warnings() { return workspace.problems().count(Severity::Warning); }

        Scratch scratch;
        model::Workspace workspace;
        views::IniPage page{workspace};
    };

private Q_SLOTS:
    void anEditShowsItsProblemAndIsFixed()
    {
        Opened ini("[A]\r\nopInfo.opKernelLib=TFKernel\r\nopInfo.flagAsync=");
        QVERIFY(ini.ready());
        const QAbstractItemModelTester tester(
            ini.page.findChild<QListView*>(QStringLiteral("iniOutline"))->model());
        QTest::keyClick(&ini.editor(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&ini.editor(), QStringLiteral("no"));
        QVERIFY(settle(ini.workspace));
        QCOMPARE(ini.warnings(), 1);
        QCOMPARE(tester.model()->index(0, 0).data().toString(), QStringLiteral("⚠ A (1)"));
        QTest::keyClick(&ini.editor(), Qt::Key_Period, Qt::ControlModifier);
        QVERIFY(settle(ini.workspace));
        QCOMPARE(ini.warnings(), 0);

        ini.page.save();
        QCOMPARE(ini.scratch.read("a.ini"),
                 "[A]\r\nopInfo.opKernelLib=TFKernel\r\nopInfo.flagAsync=False");
        answerFileDialog(ini.scratch.path("out.json"));
        ini.page.findChild<QAction*>(QStringLiteral("iniExport"))->trigger();
        QVERIFY(settle(ini.workspace));
        VERIFY_CONTAINS(ini.scratch.read("out.json"), "\"flagAsync\":\"False\"");
    }

    void exportNamesErrorsBeforeAskingForAFile()
    {
        Opened ini("[A]\nopInfo.opKernelLib=TFKernel\njunk\n");
        QVERIFY(ini.ready());
        QString shown;
        answerMessageBox(QMessageBox::Ok, &shown);
        ini.page.findChild<QAction*>(QStringLiteral("iniExport"))->trigger();
        VERIFY_CONTAINS(shown.toStdString(), "errors to fix first: 1");
    }

    void completesAValue()
    {
        Opened ini("[A]\nopInfo.opKernelLib");
        QVERIFY(ini.ready());
        QTest::keyClick(&ini.editor(), Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&ini.editor(), QStringLiteral("=tf"));
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QCoreApplication::processEvents();
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(ini.editor().toPlainText(), QStringLiteral("[A]\nopInfo.opKernelLib=TFKernel"));
    }

    void explainsTheKeyUnderThePointer()
    {
        Opened ini("[A]\nopInfo.kernelSo=libcust.so\n");
        QVERIFY(ini.ready());
        const QPoint place = ini.editor().cursorRect(ini.editor().cursorFor({14, 14})).center();
        QHelpEvent hover(QEvent::ToolTip, place, ini.editor().mapToGlobal(place));
        QApplication::sendEvent(ini.editor().viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "library");
        QToolTip::hideText();
    }

    void aNewOperatorHasNoProblems()
    {
        Opened ini("[A]\nopInfo.opKernelLib=TFKernel");
        QVERIFY(ini.ready());
        answerInput(QStringLiteral("Fresh"));
        ini.page.actions().front()->trigger();
        QVERIFY(settle(ini.workspace));
        VERIFY_CONTAINS(ini.editor().source()->bytes(), "TFKernel\n\n[Fresh]\n");
        QCOMPARE(ini.warnings() + ini.workspace.problems().count(Severity::Error), 0);
    }

    void panesFollowTheCursor()
    {
        Opened ini(
            "[A]\n[B]\ninput0.paramType=required\ninput0.dtype=float,int8\ninput0.format=ND\n");
        QVERIFY(ini.ready());
        const QAbstractItemModelTester ports(
            ini.page.findChild<QTableView*>(QStringLiteral("iniPorts"))->model());
        ini.editor().goTo({5, 1});
        QTRY_COMPARE(ports.model()->index(1, 1).data().toString(), QStringLiteral("missing"));
        QTextCursor json =
            ini.page.findChild<views::CodeEditor*>(QStringLiteral("iniJson"))->textCursor();
        json.select(QTextCursor::LineUnderCursor);
        QCOMPARE(json.selectedText().trimmed(), QStringLiteral("\"format\":\"ND\","));
    }

    void problemsCoverTheProject()
    {
        Opened ini("[A]\nopInfo.opKernelLib=TFKernel\n");
        ini.scratch.write("op/b.ini", "[B]\nopInfo.opKernelLib=TFKernal\n");
        ini.workspace.setRoot(model::toQString(ini.scratch.path()));
        QVERIFY(ini.ready());
        QCOMPARE(ini.warnings(), 1);
        QCOMPARE(ini.page.symbols().size(), 2);
    }

    void noticesAChangeOnDisk()
    {
        Opened ini("[A]\n");
        ini.scratch.write("a.ini", "[B]\n");
        QTRY_COMPARE(ini.editor().toPlainText(), QStringLiteral("[B]\n"));
        QTest::keyClicks(&ini.editor(), QStringLiteral("#"));
        ini.scratch.write("a.ini", "[C]\n");
        QTRY_VERIFY(ini.editor().textDocument()->notice()
                    == model::TextDocument::Notice::ChangedOnDisk);
        QVERIFY(ini.editor().toPlainText().contains(u"[B]"));
    }
};
OPWRIGHT_TEST(IniPageTest)

} // namespace opwright::test

#include "ini_page_test.moc"
