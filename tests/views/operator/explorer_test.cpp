#include "model/common/settings.h"
#include "model/common/strings.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "tests/support/two_struct_operator.h"
#include "views/common/code_editor.h"
#include "views/learn/learn_page.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/tiling_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include <filesystem>

namespace opwright::test {

class OperatorExplorerTest : public QObject
{
    Q_OBJECT

    /// A build on a busy machine, the first with the stand-in headers.
    static constexpr int buildWait = 240'000;

    static void press(const QWidget& page, const char* button)
    {
        QTest::mouseClick(part<QPushButton>(page, button), Qt::LeftButton);
    }
    static void type(const QWidget& page, const char* field, const char* text)
    {
        retype(part(page, field), QString::fromUtf8(text));
    }
    static std::string status(const QWidget& page)
    {
        return part<QLabel>(page, "operatorStatus")->text().toStdString();
    }
    static bool hasTab(const QWidget& page, const char* name)
    {
        return part<views::ExplorerTab>(page, name)->applies();
    }

    /// Opens a copy of an example, which is a folder of its own to trust.
    bool openCopy(views::TilingPage& page, const std::string& example) const
    {
        const std::string folder = m_scratch.path(QTest::currentTestFunction());
        std::filesystem::copy(projectFile("resources/examples/" + example), folder,
                              std::filesystem::copy_options::recursive);
        if (!showActive(page))
            return false;
        page.open({model::toQString(folder), {}});
        press(page, "buildOperator");
        return QTest::qWaitFor([&] { return status(page).starts_with("Built"); }, buildWait);
    }

    Scratch m_scratch;

private Q_SLOTS:
    void runsNothingUntilTheUserAgrees()
    {
        const std::string source =
            m_scratch.write("loud/op_host/loud.cpp",
                            "static FILE* trace = fopen(\"" + m_scratch.path("ran")
                                + "\", \"w\");\n"
                                  "IMPL_OP_OPTILING(Loud).Tiling([](gert::TilingContext* c) { "
                                  "return c->SetBlockDim(1); });");
        model::Workspace workspace;
        views::TilingPage page(workspace);
        QVERIFY(showActive(page));
        page.open({model::toQString(source), {}});
        QVERIFY(settle(workspace));
        VERIFY_CONTAINS(status(page), m_scratch.path("loud"));
        QVERIFY(!m_scratch.exists("ran"));
        // The code can be read first, and Cross's numbers are not passed off as its own.
        QVERIFY(part<views::CodeEditor>(page, "operatorSource")->isVisible());
        QVERIFY(!part(page, "explorerTabs")->isVisible());

        press(page, "buildOperator");
        QTRY_COMPARE_WITH_TIMEOUT(page.explorer().description().name, "Loud", buildWait);
        QVERIFY(m_scratch.exists("ran"));
        QVERIFY(hasTab(page, "probe") && !hasTab(page, "steps"));

        views::TilingPage later(workspace);
        later.open({model::toQString(m_scratch.path("loud")), {}});
        QTRY_COMPARE_WITH_TIMEOUT(later.explorer().description().name, "Loud", buildWait);

        QTest::keyClick(part<QComboBox>(page, "operatorChoice"), Qt::Key_Up);
        QCOMPARE(page.explorer().description().name, "Cross");
        QVERIFY(!hasTab(page, "probe") && hasTab(page, "steps"));
    }

    void aSourceChoosesItsOperatorInAFolderTrustedEarlier()
    {
        const auto write = [&](const std::string& name) {
            return model::toQString(m_scratch.write(
                "two/op_host/" + name + ".cpp",
                "IMPL_OP_OPTILING(" + name
                    + ").Tiling([](gert::TilingContext* c) { return c->SetBlockDim(1); });"));
        };
        const QString first = write("First");
        const QString second = write("Second");
        model::Settings().setValue(
            "operators/trusted",
            QStringList{QFileInfo(model::toQString(m_scratch.path("two"))).canonicalFilePath()});
        model::Workspace workspace;
        views::TilingPage page(workspace);
        QVERIFY(showActive(page));
        page.open({second, {}});
        QTRY_COMPARE_WITH_TIMEOUT(page.explorer().description().name, "Second", buildWait);
        page.open({first, {}});
        QTRY_COMPARE_WITH_TIMEOUT(page.explorer().description().name, "First", buildWait);
    }

    void savingRedrawsOverAGhost()
    {
        model::Workspace workspace;
        views::TilingPage page(workspace);
        QVERIFY(openCopy(page, "add_bias"));
        type(page, "shape", "96x1024");
        QVERIFY(settle(workspace));
        QCOMPARE(page.explorer().plan()->blockDim, 48U);
        QVERIFY(!page.explorer().ghost().plot());

        const std::string path = "savingRedrawsOverAGhost/op_host/add_bias_tiling.cpp";
        m_scratch.write(path, withReplaced(m_scratch.read(path), "GetCoreNumAiv", "GetCoreNumAic"));
        QTRY_VERIFY_WITH_TIMEOUT(page.explorer().ghost().plot(), buildWait);
        QVERIFY(settle(workspace));
        QCOMPARE(page.explorer().plan()->blockDim, 24U);
        QCOMPARE(page.explorer().chart().plot()->sweep().series.at(0).values.at(0).at(95), 24);
        QCOMPARE(page.explorer().ghost().plot()->sweep().series.at(0).values.at(0).at(95), 48);

        QTest::keyClicks(part<views::CodeEditor>(page, "operatorSource"), QStringLiteral("wrong;"));
        page.save();
        QTRY_VERIFY_WITH_TIMEOUT(status(page).starts_with("Showing the last good build"),
                                 buildWait);
        QCOMPARE(workspace.problems().problem(0).begin().line, 1);
        QCOMPARE(page.explorer().plan()->blockDim, 24U);
    }

    void editsEveryTensorAndAddsAttributes()
    {
        model::Workspace workspace;
        views::TilingPage page(workspace);
        QVERIFY(openCopy(page, "add_bias"));
        page.explorer().setView(QStringLiteral("case"));
        QAbstractItemModel* tensors = part<QTableView>(page, "tensors")->model();
        const QAbstractItemModelTester tester(tensors);
        QCOMPARE(tensors->index(1, 0).data().toString(), u"in: bias");

        QVERIFY(!tensors->setData(tensors->index(1, 1), QStringLiteral("8y3")));
        QVERIFY(part<QLabel>(page, "tensorProblem")->isVisible());
        QVERIFY(tensors->setData(tensors->index(1, 4), QStringLiteral("1, -2")));
        QCOMPARE(page.explorer().request().inputs[1].constBytes, std::string("\0\x3c\0\xc0", 4));
        QVERIFY(settle(workspace));
        VERIFY_CONTAINS(part<QTextEdit>(page, "operatorLog")->toPlainText().toStdString(),
                        "bias must be a vector of 256 values");

        press(page, "addInput");
        QCOMPARE(tensors->rowCount(), 4);
        type(page, "newAttribute", "axis");
        press(page, "addAttribute");
        type(page, "attr:axis", "-1");
        QCOMPARE(page.explorer().request().attributes.back(),
                 (tiling::Attribute{"axis", std::int64_t{-1}}));
    }

    void aCaseShowsTheFieldsOfItsOwnStruct()
    {
        m_scratch.write("rows/op_host/a.cpp", twoStructOperator);
        model::Workspace workspace;
        views::TilingPage page(workspace);
        QVERIFY(showActive(page));
        page.open({model::toQString(m_scratch.path("rows")), {}});
        press(page, "buildOperator");
        QTRY_COMPARE_WITH_TIMEOUT(page.explorer().description().name, "Rows", buildWait);
        page.explorer().setView(QStringLiteral("case"));
        const auto fieldsAt = [&](const char* shape) {
            type(page, "shape", shape);
            return settle(workspace)
                ? part<QTextEdit>(page, "tilingFields")->toPlainText().simplified()
                : QString();
        };
        QCOMPARE(fieldsAt("40x8"), u"Tiling struct rows 40 half 20");
        QCOMPARE(fieldsAt("7x8"), u"Tiling struct extra 14 rows 7");

        // A charted field outlives a build, although the case has moved on to the other struct.
        page.explorer().toggleMeasure("extra");
        QCOMPARE(fieldsAt("40x8"), u"Tiling struct rows 40 half 20");
        m_scratch.write("rows/op_host/a.cpp",
                        withReplaced(std::string(twoStructOperator), "rows / 2", "rows / 4"));
        QTRY_COMPARE_WITH_TIMEOUT(fieldsAt("40x8"), u"Tiling struct rows 40 half 10", buildWait);
        QCOMPARE(page.explorer().session().chart.measures.back(), "extra");
    }

    void aClickLoadsAProbedCase()
    {
        model::Workspace workspace;
        views::TilingPage page(workspace);
        QVERIFY(openCopy(page, "row_sum") && settle(workspace));
        const auto* table = part<QTableView>(page, "probeFindings");
        const QAbstractItemModelTester tester(table->model());
        press(page, "probeOperator");
        QVERIFY(settle(workspace));
        QCOMPARE(table->model()->rowCount(), 1);
        QVERIFY(page.explorer().plan()->ok);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QVERIFY(settle(workspace));
        VERIFY_CONTAINS(page.explorer().plan()->fault.text(), "SIGFPE");
        // The probe's finding and the loaded case's are listed once.
        QCOMPARE(workspace.problems().count(Severity::Error), 1);
        page.hide();
        QCOMPARE(workspace.problems().count(Severity::Error), 1);
    }

    void theLessonFindsThePlantedFault()
    {
        model::Workspace workspace;
        views::LearnPage page(workspace);
        QVERIFY(showActive(page));
        page.course().begin(7);
        press(page, "buildOperator");
        QTRY_COMPARE_WITH_TIMEOUT(page.explorer().description().name, "RowSum", buildWait);
        // A third of 196,352 bytes holds 16,360 floats in whole blocks.
        for (const char* shape : {"480x16360", "480x16362", "480x16361"}) {
            QVERIFY(!page.course().isSolved(page.course().current()));
            type(page, "shape", shape);
            QVERIFY(settle(workspace));
        }
        QVERIFY(page.course().isSolved(page.course().current()));
        // The fix that the lesson asks for makes RowSum refuse that case.
        QVERIFY(page.course().lesson().check(page.explorer().request(), {}).solved);
    }
};

OPWRIGHT_TEST(OperatorExplorerTest)

} // namespace opwright::test

#include "explorer_test.moc"
