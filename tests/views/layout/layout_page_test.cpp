#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/code_editor.h"
#include "views/layout/byte_map.h"
#include "views/layout/layout_page.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTextBlock>
#include <QTreeView>

namespace opwright::test {

class LayoutPageTest : public QObject
{
    Q_OBJECT

    template <class Widget>
    Widget& child(const char* name) const
    {
        return *part<Widget>(*m_page, name);
    }

    QString currentField() const
    {
        return child<QTreeView>("fieldTree").currentIndex().siblingAtColumn(0).data().toString();
    }

    void trigger(const QString& text) const
    {
        for (QAction* action : m_page->actions()) {
            if (action->text().remove(u'&').contains(text))
                action->trigger();
        }
    }

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<model::Workspace> m_workspace;
    std::unique_ptr<views::LayoutPage> m_page;

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write(
            "a/op_host/a_tiling.h",
            "BEGIN_TILING_DATA_DEF(ATilingData)\nTILING_DATA_FIELD_DEF(uint32_t, rows);\n"
            "TILING_DATA_FIELD_DEF(uint64_t, total);\nEND_TILING_DATA_DEF;\n");
        m_scratch->write(
            "a/tests/copy_tiling.h",
            "#pragma pack(1)\nstruct ATilingData { uint32_t rows; uint64_t total; };\n");
        m_scratch->write("b/b_tiling.h", "struct Loose {\n  char a;\n  long b;\n  char c;\n};\n");
        m_workspace = std::make_unique<model::Workspace>();
        m_page = std::make_unique<views::LayoutPage>(*m_workspace);
        QVERIFY(showActive(*m_page));
        m_workspace->setRoot(QString::fromStdString(m_scratch->path()));
        QVERIFY(settle(*m_workspace));
    }

    void cleanup()
    {
        m_page.reset();
        m_workspace.reset();
    }

    void sourceTableMapAndHeaderSelectEachOther()
    {
        auto& map = child<views::ByteMap>("hostMap");
        auto& source = child<views::CodeEditor>("layoutSource");
        auto& generated = child<views::CodeEditor>("generatedHeader");
        const int line = map.fontMetrics().height() + 7;
        map.setFocus();
        QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, {map.width() / 2, line * 7 / 2});
        QCOMPARE(currentField(), QStringLiteral("total"));
        QCOMPARE(source.textCursor().blockNumber(), 2);
        QCOMPARE(generated.textCursor().block().text(), QStringLiteral("    uint64_t total = 0;"));

        source.setFocus();
        QTest::keyClick(&source, Qt::Key_Up);
        QCOMPARE(map.selection(), QStringLiteral("rows"));

        child<QTabWidget>("sourceTabs").setCurrentIndex(1);
        generated.setFocus();
        QTest::keyClick(&generated, Qt::Key_Down);
        QCOMPARE(currentField(), QStringLiteral("total"));
    }

    void typingUpdatesTheRest()
    {
        auto& source = child<views::CodeEditor>("layoutSource");
        source.setFocus();
        source.goTo({4, 1});
        QTest::keyClicks(&source, QStringLiteral("TILING_DATA_FIELD_DEF_ARR(float, 4, w); "));
        QVERIFY(settle(*m_workspace));
        QCOMPARE(child<QTreeView>("structList").currentIndex().siblingAtColumn(1).data().toInt(),
                 32);
        QCOMPARE(currentField(), QStringLiteral("w"));
        QVERIFY(child<views::CodeEditor>("generatedHeader")
                    .toPlainText()
                    .contains(u"float w[4] = {};"));
    }

    void searchFindsAStructAndItsFixReordersIt()
    {
        auto& search = child<QLineEdit>("structSearch");
        QTest::keyClicks(&search, QStringLiteral("loose"));
        QTest::keyClick(&search, Qt::Key_Return);
        QVERIFY(settle(*m_workspace));
        QCOMPARE(child<QTreeView>("structList").model()->rowCount(), 1);
        m_workspace->applyFix(m_workspace->problems()
                                  .about(QString::fromStdString(m_scratch->path("b/b_tiling.h")))
                                  .at(0));
        m_page->save();
        QCOMPARE(m_scratch->read("b/b_tiling.h"),
                 "struct Loose {\n  long b;\n  char a;\n  char c;\n};\n");
    }

    void aStaleCopyOpensItsComparison()
    {
        QCOMPARE(m_workspace->problems().count(Severity::Warning), 1);
        m_page->reveal(Diagnostic(m_workspace->problems().problem(0)));
        QVERIFY(settle(*m_workspace));
        QVERIFY(child<QLabel>("compareSummary").isVisible());
        QCOMPARE(child<QLabel>("compareSummary").text(),
                 QStringLiteral(
                     "The sizes are 12 and 16 bytes. The first field that has moved is total."));
    }

    void theHostsStructIsComparedWithItsStaleCopy()
    {
        QCOMPARE(child<QLabel>("compareSummary").text(),
                 QStringLiteral(
                     "The sizes are 16 and 12 bytes. The first field that has moved is total."));
    }

    void theReorderTabChangesTheSource()
    {
        m_page->open({QString::fromStdString(m_scratch->path("b/b_tiling.h"))});
        QVERIFY(settle(*m_workspace));
        child<QPushButton>("reorderSource").click();
        QCOMPARE(child<views::CodeEditor>("layoutSource").toPlainText(),
                 QStringLiteral("struct Loose {\n  long b;\n  char a;\n  char c;\n};\n"));
    }

    void decodesAndEditsBytes()
    {
        child<QTabWidget>("detailTabs").setCurrentIndex(2);
        auto& bytes = child<QPlainTextEdit>("actualBytes");
        auto& table = child<QTreeView>("decodedTable");
        QTest::keyClicks(&bytes, QStringLiteral("7 4096 "));
        const QModelIndex total = table.model()->index(1, 2);
        QCOMPARE(total.data().toString(), QStringLiteral("4096"));
        table.setFocus();
        table.setCurrentIndex(total);
        QTest::keyClick(&table, Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), QStringLiteral("0x10"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(bytes.toPlainText(), QStringLiteral("7 16 "));
    }

    void exportsTheMapAndTheTable()
    {
        answerFileDialog(m_scratch->path("map.svg"));
        trigger(QStringLiteral("Byte Map as SVG"));
        VERIFY_CONTAINS(m_scratch->read("map.svg"), ">total<");
        answerFileDialog(m_scratch->path("table.csv"));
        trigger(QStringLiteral("Export Table as CSV"));
        QCOMPARE(m_scratch->read("table.csv"),
                 "offset,size,type,name\n0,4,uint32_t,rows\n4,4,padding,\n8,8,uint64_t,total\n");
    }
};

OPWRIGHT_TEST(LayoutPageTest)

} // namespace opwright::test

#include "layout_page_test.moc"
