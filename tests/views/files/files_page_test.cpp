#include "model/common/strings.h"
#include "model/project/project_check.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/editor_pane.h"
#include "views/definition/combination_dialog.h"
#include "views/files/files_page.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>
#include <QToolTip>

namespace opwright::test {

class FilesPageTest : public QObject
{
    Q_OBJECT

    static std::string definitionOf(const std::string& name, const std::string& dtypes,
                                    const std::string& formats)
    {
        const std::string lists =
            "\n    .DataType({" + dtypes + "})\n    .Format({" + formats + "});\n";
        return "class " + name + " : public OpDef {\npublic:\nexplicit " + name
            + "(const char* name) : OpDef(name) {\nthis->Input(\"x\")" + lists
            + "this->Output(\"y\")" + lists
            + "this->SetInferShape(ge::Infer);\nthis->AICore().AddConfig(\"ascend910b\");\n}\n};"
              "\nOP_ADD("
            + name + ");\n";
    }

    struct Bench
    {
        Scratch scratch;
        model::Workspace workspace;
        model::ProjectCheck check{workspace};
        views::FilesPage page{workspace};
    };

    views::CodeEditor& editor() const { return m_bench->page.editorInUse()->editor(); }
    std::string text() const { return std::string(editor().source()->bytes()); }
    QTableView& ports() const { return *part<QTableView>(m_bench->page, "definitionPorts"); }
    QStringList rules() const
    {
        QStringList names;
        const model::ProblemsModel& problems = m_bench->workspace.problems();
        for (int row = 0; row < problems.rowCount(); ++row)
            names.append(model::toQString(problems.problem(row).rule));
        return names;
    }
    void goAfter(const std::string& words) const
    {
        editor().goTo(editor().source()->position(text().find(words) + words.size()));
    }

    const std::string m_two =
        definitionOf("Abs", "ge::DT_FLOAT16, ge::DT_FLOAT", "ge::FORMAT_ND, ge::FORMAT_ND");
    std::unique_ptr<Bench> m_bench;

private Q_SLOTS:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        const std::string path = m_bench->scratch.write("abs/op_host/abs_def.cpp", m_two);
        m_bench->scratch.write("abs_grad/op_host/abs_grad_def.cpp",
                               definitionOf("AbsGrad", "ge::DT_FLOAT", "ge::FORMAT_ND"));
        new QAbstractItemModelTester(ports().model(), &m_bench->page);
        QVERIFY(showActive(m_bench->page));
        m_bench->workspace.setRoot(model::toQString(m_bench->scratch.path()));
        m_bench->page.open({model::toQString(path), {}});
        QVERIFY(settle(m_bench->workspace));
        QCOMPARE(rules(), QStringList());
    }

    void cleanup() { m_bench.reset(); }

    void findingsFollowTypingInThatOperatorOnly()
    {
        const QSignalSpy rechecked(&m_bench->check, &model::ProjectCheck::rechecked);
        goAfter("ge::DT_FLOAT16");
        QTest::keyClick(&editor(), Qt::Key_Left);
        QTest::keyClick(&editor(), Qt::Key_Left);
        QTest::keyClick(&editor(), Qt::Key_Backspace);
        QVERIFY(settle(m_bench->workspace));
        QCOMPARE(rules(), QStringList{QStringLiteral("misspelt-type")});
        QVERIFY(!rechecked.isEmpty());
        for (const QVariantList& signal : rechecked)
            QCOMPARE(signal[0].toString().toStdString(), m_bench->scratch.path("abs"));
        QCOMPARE(m_bench->scratch.read("abs/op_host/abs_def.cpp"), m_two);

        QTest::keyClick(&editor(), Qt::Key_Period, Qt::ControlModifier);
        QVERIFY(settle(m_bench->workspace));
        QCOMPARE(text(), m_two);
        QCOMPARE(rules(), QStringList());
    }

    void findingsFollowAnotherProgramsEdit()
    {
        const std::string other = "abs_grad/op_host/abs_grad_def.cpp";
        const std::string notes = m_bench->scratch.write("abs_grad/notes.txt", "");
        m_bench->page.open({model::toQString(notes), {}});
        QVERIFY(settle(m_bench->workspace));
        m_bench->scratch.write(other, definitionOf("AbsGrad", "ge::DT_FLAOT", "ge::FORMAT_ND"));
        QTRY_VERIFY(rules().contains(u"misspelt-type"));
    }

    void anOperatorOutsideTheProjectIsCheckedWhileItIsShown()
    {
        const Scratch outside;
        const std::string path = outside.write(
            "neg/op_host/neg_def.cpp", definitionOf("Neg", "ge::DT_FLAOT", "ge::FORMAT_ND"));
        m_bench->page.open({model::toQString(path), {}});
        QTRY_VERIFY(rules().contains(u"misspelt-type"));
        m_bench->page.open(
            {model::toQString(m_bench->scratch.path("abs/op_host/abs_def.cpp")), {}});
        QCOMPARE(rules(), QStringList());
    }

    void addsAndRemovesACombinationInOneStep()
    {
        QTimer::singleShot(0, this, [this] {
            auto* dialog = m_bench->page.findChild<views::CombinationDialog*>();
            dialog->accept();
            QVERIFY(dialog->isVisible());
            dialog->findChild<QComboBox*>()->setCurrentText(QStringLiteral("bfloat16"));
            dialog->accept();
        });
        part<QToolButton>(m_bench->page, "addCombination")->click();
        QVERIFY(settle(m_bench->workspace));
        const std::string three = definitionOf("Abs", "ge::DT_FLOAT16, ge::DT_FLOAT, ge::DT_BF16",
                                               "ge::FORMAT_ND, ge::FORMAT_ND, ge::FORMAT_ND");
        QCOMPARE(text(), three);
        QCOMPARE(ports().model()->index(2, 1).data().toString(), u"bfloat16");
        VERIFY_CONTAINS(part<views::CodeEditor>(m_bench->page, "definitionIni")->source()->bytes(),
                        "input0.dtype=float16,float32,bfloat16");
        VERIFY_CONTAINS(part<views::CodeEditor>(m_bench->page, "definitionJson")->source()->bytes(),
                        "float16,float32,bfloat16");

        ports().selectRow(0);
        part<QToolButton>(m_bench->page, "removeCombination")->click();
        QCOMPARE(text(),
                 definitionOf("Abs", "ge::DT_FLOAT, ge::DT_BF16", "ge::FORMAT_ND, ge::FORMAT_ND"));
        editor().undo();
        QCOMPARE(text(), three);
        editor().undo();
        QCOMPARE(text(), m_two);
    }

    void addsTheEntryThatABinaryJsonLacks()
    {
        const auto entry = [](const std::string& name, const std::string& dtype) {
            const std::string port = "\", \"index\": 0, \"dtype\": \"" + dtype
                + "\", \"format\": \"ND\", \"paramType\": \"required\"}]";
            return "\r\n  {\"bin_filename\": \"" + name + "\", \"inputs\": [{\"name\": \"x" + port
                + ", \"outputs\": [{\"name\": \"y" + port + "}";
        };
        const std::string start = "{\"op_type\": \"Abs\", \"op_list\": [" + entry("A}", "float16");
        const std::string name = "abs/op_host/config/ascend910b/abs_binary.json";
        m_bench->scratch.write(name, start + "\r\n]}");
        connect(&m_bench->workspace, &model::Workspace::showRequested, &m_bench->page,
                [this](model::PageId, const model::Location& place) { m_bench->page.open(place); });
        m_bench->workspace.setRoot(m_bench->workspace.root());
        QVERIFY(settle(m_bench->workspace));
        QCOMPARE(rules(), QStringList{QStringLiteral("missing-combination")});

        auto* button = part<QToolButton>(m_bench->page, "addBinaries");
        QVERIFY(button->isVisible());
        button->click();
        QVERIFY(settle(m_bench->workspace));
        QCOMPARE(rules(), QStringList());
        QVERIFY(!button->isVisible() && m_bench->workspace.documents().unsaved().value(0)->save());
        QCOMPARE(
            model::toQString(m_bench->scratch.read(name))
                .replace(QRegularExpression(QStringLiteral("Abs_\\w{16}")), QStringLiteral("B"))
                .toStdString(),
            start + ',' + entry("B", "float32") + "\r\n]}");
    }

    void completesADtypeAndShowsTheShortLists()
    {
        goAfter("ge::DT_FLOAT16, ");
        QTest::keyClicks(&editor(), QStringLiteral("ge::DT_BF"));
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QCoreApplication::processEvents();
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTest::keyClicks(&editor(), QStringLiteral(", "));
        QVERIFY(settle(m_bench->workspace));
        VERIFY_CONTAINS(text(), "ge::DT_FLOAT16, ge::DT_BF16, ge::DT_FLOAT}");
        QCOMPARE(ports().model()->index(2, 0).data().toString(), u"float32, missing");
        QVERIFY(rules().contains(u"ragged-lists"));
    }

    void explainsTheMethodUnderThePointer()
    {
        goAfter(".Data");
        const QPoint place = editor().cursorRect().center();
        QHelpEvent hover(QEvent::ToolTip, place, editor().mapToGlobal(place));
        QApplication::sendEvent(editor().viewport(), &hover);
        VERIFY_CONTAINS(QToolTip::text().toStdString(), "dtype");
        QToolTip::hideText();
    }

    void tellsTabsOfOneNameApart()
    {
        for (const char* name :
             {"abs/op_host/config/910b/abs_binary.json", "abs/op_host/config/310p/abs_binary.json"})
            m_bench->page.open({model::toQString(m_bench->scratch.write(name, "{}")), {}});
        QTest::keyClicks(&editor(), QStringLiteral(" "));
        const auto* tabs = part<QTabWidget>(m_bench->page, "fileTabs");
        QCOMPARE(tabs->tabText(1), u"abs_binary.json (910b)");
        QCOMPARE(tabs->tabText(2), u"abs_binary.json (310p)*");
        QVERIFY(!ports().isVisible());
        editor().undo();
    }
};
OPWRIGHT_TEST(FilesPageTest)

} // namespace opwright::test

#include "files_page_test.moc"
