#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/code_editor.h"
#include "views/stub/stub_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <QTreeView>

namespace opwright::test {

class StubPageTest : public QObject
{
    Q_OBJECT

    struct Bench
    {
        Scratch folder;
        model::Workspace workspace;
        views::StubPage page{workspace};
    };
    std::unique_ptr<Bench> m_bench;

    template <class Widget>
    Widget* child(const char* name) const
    {
        return part<Widget>(m_bench->page, name);
    }
    std::string label(const char* name) const { return child<QLabel>(name)->text().toStdString(); }
    std::string code() const
    {
        return child<views::CodeEditor>("stubCode")->toPlainText().toStdString();
    }
    void type(QWidget* field, const char* text)
    {
        retype(field, QString::fromUtf8(text));
        QVERIFY(settle(m_bench->workspace));
    }

private Q_SLOTS:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_bench->folder.write("k.h", "\n\nvoid work() { Mmad(c, a, b); }\n");
        m_bench->folder.write("k.cpp",
                              "#include \"k.h\"\n__global__ __vector__ void first(GM_ADDR x) {}\n"
                              "__global__ void second(GM_ADDR x, GM_ADDR y, GM_ADDR tiling) {}\n");
        for (const char* name : {"evidence", "kernelTable"})
            new QAbstractItemModelTester(child<QTreeView>(name)->model(), &m_bench->page);
        QVERIFY(showActive(m_bench->page));
        m_bench->workspace.setRoot(QString::fromStdString(m_bench->folder.path()));
        QVERIFY(settle(m_bench->workspace));
    }
    void cleanup() { m_bench.reset(); }

    void choosingAnEntryFillsTheForm()
    {
        VERIFY_CONTAINS(code(), "first_percore ( arg0 );");
        QTest::keyClick(child<QComboBox>("stubEntry"), Qt::Key_Down);
        QVERIFY(settle(m_bench->workspace));
        VERIFY_CONTAINS(code(), "second_percore ( arg0, arg1 );");
    }

    void theTableSelectsTheOpenKernel()
    {
        QCOMPARE(child<QTreeView>("kernelTable")->currentIndex().data().toString(),
                 QStringLiteral("k.cpp"));
    }

    void evidenceLeadsIntoAnInclude()
    {
        auto* table = child<QTreeView>("evidence");
        const QModelIndex call =
            table->model()
                ->match(table->model()->index(0, 1), Qt::DisplayRole, QStringLiteral("calls Mmad"))
                .value(0);
        table->scrollTo(call);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(call).center());
        const auto* source = child<views::CodeEditor>("kernelSource");
        QCOMPARE(source->source()->path(), m_bench->folder.path("k.h"));
        QCOMPARE(source->textCursor().blockNumber(), 2);
        QTest::mouseClick(child<QToolButton>("backToKernel"), Qt::LeftButton);
        QCOMPARE(source->source()->path(), m_bench->folder.path("k.cpp"));
    }

    void aProblemInAnIncludeKeepsItsKernelOpen()
    {
        QCOMPARE(m_bench->workspace.problems().rowCount(), 1);
        m_bench->page.reveal(m_bench->workspace.problems().problem(0));
        QVERIFY(settle(m_bench->workspace));
        QCOMPARE(child<views::CodeEditor>("kernelSource")->source()->path(),
                 m_bench->folder.path("k.h"));
        QCOMPARE(child<QComboBox>("stubEntry")->count(), 2);
    }

    void refusesAtTheField()
    {
        type(child<QLineEdit>("stubName"), "my kernel");
        VERIFY_CONTAINS(label("stubNameMessage"), "not an identifier");
        QCOMPARE(code(), "");
        QVERIFY(!child<QToolButton>("copyStub")->isEnabled());
    }

    void pickingABlockTintsItsCaseAndFunction()
    {
        QTest::keyClick(child<QComboBox>("stubKind"), Qt::Key_Down);
        type(child<QSpinBox>("stubBlocks"), "40");
        VERIFY_CONTAINS(label("stubBlocksMessage"), "32 blocks");
        type(child<QSpinBox>("pickedBlock"), "7");
        const auto tinted = child<views::CodeEditor>("stubCode")->extraSelections();
        QCOMPARE(tinted.size(), 3);
        VERIFY_CONTAINS(tinted[1].cursor.selectedText().toStdString(), "case 7: first_blk07");
        VERIFY_CONTAINS(tinted[2].cursor.selectedText().toStdString(), "NOP");
    }

    void copiesAndSaves()
    {
        QTest::mouseClick(child<QToolButton>("copyStub"), Qt::LeftButton);
        QCOMPARE(QApplication::clipboard()->text().toStdString(), code());
        answerFileDialog(m_bench->folder.path("out.cce"));
        QTest::mouseClick(child<QToolButton>("saveStub"), Qt::LeftButton);
        QCOMPARE(m_bench->folder.read("out.cce"), code());
    }

    void theChannelFollowsTheDiskAndTheSoc()
    {
        VERIFY_CONTAINS(label("channel"), "VEC (2)");
        m_bench->folder.write("k.cpp", "__global__ __cube__ void first(GM_ADDR x) {}");
        QTRY_VERIFY(label("channel").ends_with("CUBE (1)"));
        QTest::keyClick(child<QComboBox>("channelSoc"), Qt::Key_Home);
        QVERIFY(settle(m_bench->workspace));
        VERIFY_CONTAINS(label("channel"), "MIX (0)");
    }

    void opensADroppedKernel()
    {
        dropFile(m_bench->page,
                 m_bench->folder.write("other.h", "__global__ void dropped(int x) {}"));
        QVERIFY(settle(m_bench->workspace));
        VERIFY_CONTAINS(code(), "dropped_percore");
    }
};

OPWRIGHT_TEST(StubPageTest)

} // namespace opwright::test

#include "stub_page_test.moc"
