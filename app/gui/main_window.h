#pragma once

#include "model/common/workspace.h"
#include "model/project/project_model.h"
#include "views/common/page.h"

#include <QMainWindow>

class QActionGroup;
class QStackedWidget;

namespace opwright::views {
class ProblemsPane;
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

    /// A folder becomes the project and each file opens on its page. A file that no page takes
    /// is an error, and the others still open.
    Result<> openPaths(const QStringList& paths);
    void goToAnything();

Q_SIGNALS:
    void pageShown(opwright::model::PageId id);
    /// The window is closing, and no page objected.
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPageBar();
    void addPanes();
    void connectWorkspace();
    Panes shownPanes() const;
    Result<> openFile(const QString& path);

    model::Workspace m_workspace;
    model::ProjectModel m_project{m_workspace};
    QStackedWidget* m_pages;
    QActionGroup* m_pageActions;
    QWidget* m_projectTree;
    views::ProblemsPane* m_problems;
    /// Learn's while another page is in front, and the other pages' while Learn is.
    Panes m_panesSetAside;
};

} // namespace opwright::gui
