#include "app/gui/appearance.h"
#include "app/gui/main_window.h"
#include "app/gui/window_state.h"
#include "model/project/preferences.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"
#include "views/common/code_editor.h"
#include "views/project/page_names.h"
#include "views/project/problems_pane.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeView>

namespace opwright::test {

using model::PageId;

class MainWindowTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<gui::MainWindow> m_window;

    QString pathOf(std::string_view name) const
    {
        return QString::fromStdString(m_scratch->path(name));
    }

    /// The editor in sight that holds `name`.
    views::CodeEditor* editorOf(std::string_view name) const
    {
        for (auto* editor : m_window->findChildren<views::CodeEditor*>()) {
            if (editor->isVisible() && editor->source()->path() == m_scratch->path(name))
                return editor;
        }
        return nullptr;
    }

    static bool needsAName(const QWidget* widget)
    {
        const auto isControl = [](const QWidget* w) {
            return qobject_cast<const QLineEdit*>(w) || qobject_cast<const QComboBox*>(w)
                || qobject_cast<const QAbstractSpinBox*>(w)
                || qobject_cast<const QAbstractSlider*>(w)
                || qobject_cast<const QAbstractScrollArea*>(w);
        };
        const bool isPart =
            isControl(widget->parentWidget()) || qobject_cast<const QScrollBar*>(widget);
        return isControl(widget) && !isPart && widget->isVisible()
            && !widget->inherits("QScrollArea");
    }

private Q_SLOTS:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("加 法/op_host/a.ini", "[A]\nopInfo.opKernelLib=AICPUKernel\n");
        m_scratch->write("加 法/op_host/b.ini", "[B]\nopInfo.opKernelLib=AICPUKernel\n\njunk\n");
        m_scratch->write("加 法/op_host/a_tiling.h", "struct AddTilingData { int rows; };\n");
        m_scratch->write("加 法/op_kernel/a.cpp", "__global__ __aicore__ void a(GM_ADDR x) {}\n");
        m_window = std::make_unique<gui::MainWindow>();
        QVERIFY(showActive(*m_window));
        QVERIFY(m_window->openPaths({pathOf({})}));
        QVERIFY(settle(m_window->workspace()));
    }
    void cleanup() { m_window.reset(); }

    void shortcutsChangeThePage()
    {
        QTest::keyClick(m_window.get(), Qt::Key_4, Qt::ControlModifier);
        QCOMPARE(m_window->currentPage(), PageId::Tiling);
    }

    void aFileInTheTreeOpensOnItsPage()
    {
        auto* tree = m_window->findChild<QTreeView*>(QStringLiteral("projectTree"));
        const QModelIndex kernel =
            tree->model()->index(0, 0, tree->model()->index(2, 0, tree->model()->index(0, 0)));
        QCOMPARE(kernel.data().toString(), u"a.cpp");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(kernel).center());
        QVERIFY(settle(m_window->workspace()));
        QCOMPARE(m_window->currentPage(), PageId::Stub);
        QVERIFY(editorOf("加 法/op_kernel/a.cpp"));
    }

    void aProblemLeadsToItsLine()
    {
        m_window->showPage(PageId::Stub);
        auto* list = m_window->findChild<QTreeView*>(QStringLiteral("problems"));
        const QModelIndexList rows =
            list->model()->match(list->model()->index(0, 1), Qt::DisplayRole,
                                 QStringLiteral("b.ini:4"), 1, Qt::MatchEndsWith);
        QCOMPARE(rows.size(), 1);
        list->scrollTo(rows.front());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(rows.front()).center());
        QVERIFY(settle(m_window->workspace()));
        QVERIFY(editorOf("加 法/op_host/b.ini"));
        QCOMPARE(editorOf("加 法/op_host/b.ini")->textCursor().blockNumber(), 3);
    }

    void goToAnythingFindsAStruct()
    {
        QTest::keyClick(m_window.get(), Qt::Key_P, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::activeModalWidget());
        auto* query = QApplication::activeModalWidget()->findChild<QLineEdit*>();
        QTest::keyClicks(query, QStringLiteral("addtil"));
        QTest::keyClick(query, Qt::Key_Return);
        QCOMPARE(m_window->currentPage(), PageId::Layout);
    }

    void aDroppedFileOpens()
    {
        dropFile(*m_window, m_scratch->path("加 法/op_host/a_tiling.h"));
        QVERIFY(settle(m_window->workspace()));
        QVERIFY(editorOf("加 法/op_host/a_tiling.h"));
        VERIFY_CONTAINS(m_window->openPaths({pathOf("a.txt")}).error().message.text(), "a.txt");
    }

    void closingAsksAboutUnsavedEdits()
    {
        QVERIFY(m_window->openPaths({pathOf("加 法/op_host/a.ini")}));
        QTest::keyClicks(editorOf("加 法/op_host/a.ini"), QStringLiteral("#"));
        answerMessageBox(QMessageBox::Cancel);
        QVERIFY(!m_window->close());
        answerMessageBox(QMessageBox::Save);
        QVERIFY(m_window->close());
        VERIFY_CONTAINS(m_scratch->read("加 法/op_host/a.ini"), "#[A]");
    }

    void theNextWindowIsAsThisOneClosed()
    {
        gui::rememberWindow(*m_window);
        QVERIFY(m_window->openPaths({pathOf({})}));
        m_window->showPage(PageId::Stub);
        m_window->projectTree().hide();
        QVERIFY(m_window->close());

        gui::MainWindow next;
        gui::rememberWindow(next);
        QCOMPARE(next.currentPage(), PageId::Stub);
        QVERIFY(next.projectTree().isHidden());
        QCOMPARE(model::Preferences::load().recentProjects, QStringList{pathOf({})});
    }

    void aProjectReopensAsItWasLeft()
    {
        m_scratch->write("加 法/op_host/a_binary.json", "{\n\n}\n");
        const Scratch other;
        gui::rememberWindow(*m_window);
        QVERIFY(m_window->openPaths({pathOf({}), pathOf("加 法/op_host/b.ini"),
                                     pathOf("加 法/op_host/a.ini"),
                                     pathOf("加 法/op_host/a_binary.json")}));
        editorOf("加 法/op_host/a_binary.json")->goTo({3, 2});
        QVERIFY(m_window->openPaths({QString::fromStdString(other.path())}));
        QVERIFY(!editorOf("加 法/op_host/a_binary.json"));
        m_window->showPage(PageId::Stub);
        QVERIFY(m_window->close());

        m_window = std::make_unique<gui::MainWindow>();
        gui::rememberWindow(*m_window);
        QVERIFY(showActive(*m_window) && m_window->openPaths({pathOf({})}));
        QVERIFY(settle(m_window->workspace()));
        QCOMPARE(m_window->currentPage(), PageId::Files);
        QVERIFY(editorOf("加 法/op_host/a_binary.json")->cursorPosition() == Position({3, 2}));
        m_window->showPage(PageId::Ini);
        QVERIFY(editorOf("加 法/op_host/a.ini"));
        QCOMPARE(part<QTabWidget>(*m_window, "iniTabs")->count(), 2);
    }

    void aFolderInsideAnOperatorOpensThatOperator()
    {
        QVERIFY(m_window->openPaths({pathOf("加 法/op_kernel")}));
        QCOMPARE(m_window->workspace().root(), pathOf("加 法"));
    }

    void aNewOperatorJoinsTheProjectWithoutFindings()
    {
        const int findings = m_window->workspace().problems().rowCount();
        QTimer::singleShot(0, this, [] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            retype(part(*dialog, "newName"), QStringLiteral("no name"));
            dialog->accept();
            QVERIFY(dialog->isVisible());
            retype(part(*dialog, "newName"), QStringLiteral("AddScale"));
            dialog->accept();
        });
        m_window->newOperator();
        QVERIFY(settle(m_window->workspace()));
        QVERIFY(editorOf("add_scale/op_host/add_scale_def.cpp"));
        QCOMPARE(m_window->workspace().project()->operators.size(), 2U);
        QCOMPARE(m_window->workspace().problems().rowCount(), findings);
    }

    void anotherLanguageOffersTheRestart()
    {
        const QSignalSpy restarts(m_window.get(), &gui::MainWindow::restartWanted);
        const QList<QAction*> actions = m_window->findChildren<QAction*>();
        QAction* english = *std::ranges::find(actions, QStringLiteral("English"), &QAction::text);
        answerMessageBox(QMessageBox::No);
        english->trigger();
        QVERIFY(m_window->isVisible() && restarts.isEmpty());
        answerMessageBox(QMessageBox::Yes);
        english->trigger();
        QVERIFY(!m_window->isVisible() && restarts.size() == 1);
    }

    void aChosenFindingShowsItsRelatedPlaceAndItsRule()
    {
        const Source other = makeSource(m_scratch->path("加 法/op_host/b.ini"), "\n\n\njunk");
        m_window->workspace().problems().setProblems(
            PageId::Learn,
            {{.rule = "boolean",
              .message = Message::verbatim("<b>odd</b>"),
              .related = {{Message::verbatim("see this"), other, Range{3, 7}}},
              .advice = Message::verbatim("do that")}});
        auto* list = part<QTreeView>(*m_window, "problems");
        list->setCurrentIndex(
            list->model()
                ->match(list->model()->index(0, 0), Qt::DisplayRole, QStringLiteral("<b>"))
                .value(0));
        auto* details = part<QTextBrowser>(*m_window, "findingDetails");
        QTRY_VERIFY(details->isVisible());
        VERIFY_CONTAINS(details->toPlainText().toStdString(),
                        "<b>odd</b>\ndo that\nsee this: 加 法/op_host/b.ini:4\nboolean: ");
        details->setFocus();
        QTest::keyClick(details, Qt::Key_Tab);
        QTest::keyClick(details, Qt::Key_Return);
        QCOMPARE(editorOf("加 法/op_host/b.ini")->cursorPosition().line, 4);
    }

    void savedSettingsTurnAWarningOff()
    {
        const model::ProblemsModel& problems = m_window->workspace().problems();
        m_scratch->write("加 法/op_host/a.ini",
                         "[A]\nopInfo.opKernelLib=AICPUKernel\nopInfo.flagAsync=no\n");
        m_scratch->write(".opwright.json", "{\"version\": 1, \"disable\": []}");
        QVERIFY(m_window->openPaths({pathOf({}), pathOf(".opwright.json")}));
        QVERIFY(settle(m_window->workspace()));
        const int warnings = problems.count(Severity::Warning);
        editorOf(".opwright.json")->goTo({1, 28});
        QTest::keyClicks(editorOf(".opwright.json"), QStringLiteral("\"boolean\""));
        m_window->saveAll();
        QVERIFY(settle(m_window->workspace()));
        QCOMPARE(problems.count(Severity::Warning), warnings - 1);
    }

    void withoutACompilerOnlyRunningAnOperatorAsksForOne()
    {
        const ScopedVariable path("PATH", m_scratch->path("nothing"));
        const ScopedVariable compiler("CXX", "");
        m_scratch->write("加 法/op_host/t.cpp", "IMPL_OP_OPTILING(A).Tiling(tile);\n");
        QVERIFY(m_window->openPaths({pathOf({})}) && settle(m_window->workspace()));
        QVERIFY(!m_window->workspace().problems().about(pathOf("加 法/op_host/b.ini")).empty());
        QCOMPARE(part<QTreeView>(*m_window, "fieldTree")->model()->index(0, 0).data().toString(),
                 u"rows");
        VERIFY_CONTAINS(part<views::CodeEditor>(*m_window, "stubCode")->source()->bytes(),
                        "a_percore");

        QVERIFY(m_window->openPaths({pathOf("加 法/op_host/t.cpp")})
                && settle(m_window->workspace()));
        const views::Page& tiling = m_window->page(PageId::Tiling);
        part<QAbstractButton>(tiling, "buildOperator")->click();
        QVERIFY(settle(m_window->workspace()));
        VERIFY_CONTAINS(part<QLabel>(tiling, "operatorStatus")->text().toStdString(),
                        "install g++");
    }

    void steppingReachesEveryFindingOnEveryPage()
    {
        Diagnostics findings;
        for (const char* name : {"op_host/a.ini", "op_host/a_tiling.h", "op_kernel/a.cpp"})
            findings.push_back({.rule = name,
                                .source = readSource(m_scratch->path("加 法/") + name).value(),
                                .range = Range()});
        m_window->workspace().problems().setProblems(PageId::Files, findings);
        const auto* list = part<QTreeView>(*m_window, "problems");
        QSet<QString> reached;
        for (int step = 0; step < list->model()->rowCount(); ++step) {
            m_window->problemsPane().step(1);
            reached.insert(list->currentIndex().siblingAtColumn(2).data().toString());
            QTest::qWait(10);
        }
        for (const Diagnostic& finding : findings)
            QVERIFY2(reached.contains(QString::fromStdString(finding.rule)), finding.rule.c_str());
    }

    void aLessonHasTheWholeWindow()
    {
        m_window->problemsPane().hide();
        m_window->showPage(PageId::Learn);
        QVERIFY(m_window->projectTree().isHidden() && m_window->projectPanes().tree);
        m_window->showPage(PageId::Ini);
        QVERIFY(!m_window->projectTree().isHidden() && m_window->problemsPane().isHidden());
    }

    void editorsFollowTheTextSize()
    {
        gui::applyFontSize(20);
        const int size = m_window->findChild<views::CodeEditor*>()->font().pointSize();
        gui::applyFontSize(0);
        QCOMPARE(size, 20);
    }

    void everyPageFitsASmallScreenAndNamesItsControls()
    {
        QStringList nameless;
        for (const PageId page : views::allPages) {
            m_window->showPage(page);
            QVERIFY(settle(m_window->workspace()));
            QVERIFY(QSize(1280, 720).expandedTo(m_window->minimumSizeHint()) == QSize(1280, 720));
            for (QWidget* widget : m_window->findChildren<QWidget*>()) {
                if (needsAName(widget) && widget->accessibleName().isEmpty()
                    && QAccessible::queryAccessibleInterface(widget)
                           ->text(QAccessible::Name)
                           .isEmpty())
                    nameless << views::pageKey(page) + u':'
                            + QLatin1String(widget->metaObject()->className());
            }
        }
        QCOMPARE(nameless.join(u' '), u"");
    }
};
OPWRIGHT_TEST(MainWindowTest)

} // namespace opwright::test

#include "main_window_test.moc"
