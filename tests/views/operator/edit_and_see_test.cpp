#include "model/common/strings.h"
#include "model/tiling/comparison_model.h"
#include "tests/support/gui.h"
#include "tests/support/mirror_operator.h"
#include "tiling/sweep/session_file.h"
#include "views/common/code_editor.h"
#include "views/tiling/kernel/buffer_bar.h"
#include "views/tiling/kernel/timeline_picture.h"
#include "views/tiling/tiling_page.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTableView>
#include <QTextEdit>

#include <filesystem>

namespace opwright::test {

/// A user's kernel on the Tiling page.
class EditAndSeeTest : public QObject
{
    Q_OBJECT

    /// A build on a busy machine, the first with the stand-in headers.
    static constexpr int buildWait = 400'000;

    Scratch m_scratch;
    std::unique_ptr<model::Workspace> m_workspace;
    std::unique_ptr<views::TilingPage> m_page;

    model::Explorer& explorer() const { return m_page->explorer(); }
    views::CodeEditor& editor() const
    {
        return *part<views::CodeEditor>(*m_page, "operatorSource");
    }
    std::string place() const
    {
        return formatted("{}:{}", editor().textDocument()->path().section(u'/', -2).toStdString(),
                         editor().cursorPosition().line);
    }
    std::string headline() const
    {
        return part(*m_page, "headline")->accessibleDescription().toStdString();
    }
    std::string label(const char* name) const
    {
        return part<QLabel>(*m_page, name)->text().toStdString();
    }
    void press(const char* button) const
    {
        QTest::mouseClick(part<QAbstractButton>(*m_page, button), Qt::LeftButton);
    }
    void enter(const char* field, const char* text) const
    {
        retype(part(*m_page, field), QString::fromUtf8(text));
        QTest::keyClick(part(*m_page, field), Qt::Key_Return);
    }
    bool idle() const
    {
        return QTest::qWaitFor([this] { return !m_workspace->activity().isBusy(); }, buildWait)
            && settle(*m_workspace);
    }
    bool show(const char* view) const
    {
        explorer().setView(QString::fromUtf8(view));
        return idle();
    }
    bool trust(const std::string& folder) const
    {
        m_page->open({model::toQString(folder), {}});
        if (!idle())
            return false;
        press("buildOperator");
        return idle();
    }
    bool openMirror(const char* shape) const
    {
        if (!trust(writeMirrorOperator(m_scratch, QTest::currentTestFunction())))
            return false;
        enter("shape", shape);
        return idle();
    }

private Q_SLOTS:
    void init()
    {
        m_page.reset();
        m_workspace = std::make_unique<model::Workspace>();
        m_page = std::make_unique<views::TilingPage>(*m_workspace);
        QVERIFY(showActive(*m_page));
    }

    void cleanup() { m_page.reset(); }

    void findsAndFixesAnOverflow()
    {
        QVERIFY(openMirror("10000x3"));
        // 240,000 of 196,608 bytes.
        VERIFY_CONTAINS(headline(), "UB use 122%");
        VERIFY_CONTAINS(headline(), "ub-overflow");
        QCOMPARE(m_workspace->problems().count(Severity::Error), 1);
        QCOMPARE(explorer().plan()->outputs.at(0).shape, Shape{30000});
        QCOMPARE(place(), "op_kernel/mirror.cpp:12");
        QVERIFY(editor().isVisible() && part(*m_page, "sweepChart")->isVisible());
        const tiling::Plot& plot = *explorer().chart().plot();
        const tiling::HazardMask errors = maskOf(explorer().description(), Severity::Error);
        QVERIFY((plot.hazards(0).over(0, 100) & errors) == 0);
        QVERIFY((plot.hazards(0).over(plot.sweep().size() - 1, plot.sweep().size()) & errors) != 0);

        const runner::Operator* host =
            &dynamic_cast<const runner::OperatorFunction&>(*explorer().function()).target();
        QVERIFY(editor().find(QStringLiteral("2")));
        QTest::keyClicks(&editor(), QStringLiteral("1"));
        m_page->save();
        QTRY_VERIFY_WITH_TIMEOUT(explorer().reference() != nullptr, buildWait);
        QVERIFY(idle());
        VERIFY_CONTAINS(headline(), "UB use 61%");
        VERIFY_CONTAINS(headline(), "no findings");
        QCOMPARE(m_workspace->problems().count(Severity::Error), 0);
        QCOMPARE(&dynamic_cast<const runner::OperatorFunction&>(*explorer().function()).target(),
                 host);
        QVERIFY(
            model::ComparisonModel(explorer())
                .texts()
                .contains(QStringLiteral("UB bytes|120,000|240,000|−120,000 (−50%)").split(u'|')));
    }

    void buffersAndStepsLeadToTheirLines()
    {
        QVERIFY(openMirror("20000") && show("buffer"));
        VERIFY_CONTAINS(part<QTextEdit>(*m_page, "bufferList")->toPlainText().toStdString(),
                        "stage");
        QWidget* bar = part(*m_page, "bufferBar");
        QTest::mouseClick(bar, Qt::LeftButton, {}, {bar->width() / 4, bar->height() / 2});
        QCOMPARE(place(), "op_kernel/mirror.cpp:12");

        QVERIFY(show("timeline"));
        auto* picture = part<views::TimelinePicture>(*m_page, "timelinePicture");
        QVERIFY2(picture->isVisible(), label("timelineNotice").c_str());
        QVERIFY(picture->stepBox(1).top() > picture->stepBox(0).bottom());
        QTest::mouseClick(picture->viewport(), Qt::LeftButton, {},
                          picture->stepBox(1).center().toPoint());
        QCOMPARE(place(), "op_kernel/mirror.cpp:19");
        VERIFY_CONTAINS(label("timelineReadout"), "It waits for DataCopyPad (mirror.cpp:16)");
    }

    void reopensAsItWasLeft()
    {
        QVERIFY(openMirror("5x77") && show("cores"));
        m_page->open(
            {model::toQString(m_scratch.path("reopensAsItWasLeft/op_kernel/mirror_tiling.h")),
             {3, 1}});
        const tiling::Session left = explorer().session();
        const QJsonObject state = m_page->state();
        init();
        m_page->restore(state);
        QVERIFY(idle());
        QCOMPARE(sessionText(explorer().session(), {}), sessionText(left, {}));
        QCOMPARE(place(), "op_kernel/mirror_tiling.h:3");

        init();
        std::filesystem::remove_all(m_scratch.path("reopensAsItWasLeft"));
        m_page->restore(state);
        QCOMPARE(explorer().description().name, "Cross");
    }

    void settingsMakeAnOperatorBuild()
    {
        m_scratch.write("set/more/cores.h", "#define CORES (BASE + 1)\n");
        m_scratch.write("set/op/op_host/a.cpp",
                        "#include <cores.h>\nIMPL_OP_OPTILING(A).Tiling([](gert::TilingContext* c) "
                        "{ return c->SetBlockDim(CORES); });");
        QVERIFY(trust(m_scratch.path("set/op")));
        VERIFY_CONTAINS(label("operatorStatus"), "cores.h");
        press("showSettings");
        enter("includeFolders", "../less");
        VERIFY_CONTAINS(label("settingsError"), "there is no folder");
        enter("includeFolders", "../more");
        enter("defines", "BASE=6; OTHER");
        QVERIFY(idle());
        QCOMPARE(explorer().plan()->blockDim, 7U);
        VERIFY_CONTAINS(m_scratch.read("set/op/.opwright.json"), "BASE=6");
    }

    void unitTestsAreCases()
    {
        std::filesystem::copy(projectFile("resources/examples/add_bias"), m_scratch.path("tested"),
                              std::filesystem::copy_options::recursive);
        std::filesystem::remove(m_scratch.path("tested/op_kernel/add_bias.cpp"));
        const std::string file = "tested/tests/ut/op_host/test_add_bias_tiling.cpp";
        m_scratch.write(file, withReplaced(m_scratch.read(file), "1000 3 1008", "1000 4 1008"));
        QVERIFY(trust(m_scratch.path("tested")) && show("tests"));
        VERIFY_CONTAINS(label("testsSummary"), "2 of 3");
        const auto* table = part<QTableView>(*m_page, "unitTests");
        const QAbstractItemModelTester tester(table->model());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 1)).center());
        QVERIFY(idle());
        QCOMPARE(explorer().request().inputs.at(0).shape, (Shape{100, 1000}));
        VERIFY_CONTAINS(
            part<QTextEdit>(*m_page, "testReport")->toPlainText().simplified().toStdString(),
            "✗ rowsPerCore 4 3");
        press("copyAsTest");
        VERIFY_CONTAINS(QApplication::clipboard()->text().toStdString(), "100 1000 3 1008 ");
    }
};

OPWRIGHT_TEST(EditAndSeeTest)

} // namespace opwright::test

#include "edit_and_see_test.moc"
