#pragma once

#include "model/common/workspace.h"
#include "model/project/project_check.h"
#include "model/project/project_model.h"
#include "views/common/page.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace opwright::views {
class ProblemsPane;
class RecoveryBar;
} // namespace opwright::views

namespace opwright::gui {

/// The page bar, the project tree, the pages, the Problems pane and the status bar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Which of the panes around the page are in sight.
    struct Panes
    {
        bool tree = false;
        bool problems = false;
    };

    MainWindow();
    ~MainWindow() override;

    model::Workspace& workspace() { return m_workspace; }
    views::Page& page(model::PageId id) const;
    model::PageId currentPage() const;
    void showPage(model::PageId id);
    QList<QAction*> pageActions() const;
    QWidget& projectTree() const { return *m_projectTree; }
    views::ProblemsPane& problemsPane() const { return *m_problems; }
    /// As they are on every page but Learn, which starts without them.
    Panes projectPanes() const;
    void showPanes(Panes panes);

    /// A folder becomes the project, unless the user wants to keep unsaved edits outside it, and
    /// each file opens on its page. A path that is not there is an error, and the others still
    /// open.
    Result<> openPaths(const QStringList& paths);
    /// Puts back and announces the unsaved edits of windows that were killed.
    void recoverDrafts();
    void saveAll();
    void newOperator();
    void goToAnything();

Q_SIGNALS:
    void pageShown(opwright::model::PageId id);
    /// The window is closing, with no edits unsaved.
    void closing();
    /// It has closed, and the user wants a new one in its place.
    void restartWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPageBar();
    void addPanes();
    void connectWorkspace();
    Panes shownPanes() const;
    /// A folder inside an operator stands for that operator.
    void openProject(const QString& named);
    void reveal(model::PageId id, const Diagnostic& finding);

    model::Workspace m_workspace;
    model::ProjectModel m_project{m_workspace};
    model::ProjectCheck m_check{m_workspace};
    QStackedWidget* m_pages;
    QActionGroup* m_pageActions;
    QWidget* m_projectTree;
    views::ProblemsPane* m_problems;
    views::RecoveryBar* m_recovery;
    /// Learn's while another page is in front, and the other pages' while Learn is.
    Panes m_panesSetAside;
};

} // namespace opwright::gui
