#include "app/gui/main_window.h"

#include "app/gui/menus.h"
#include "model/common/strings.h"
#include "model/documents/file_labels.h"
#include "views/common/dialogs.h"
#include "views/common/editor_pane.h"
#include "views/common/saving.h"
#include "views/files/files_page.h"
#include "views/ini/ini_page.h"
#include "views/layout/layout_page.h"
#include "views/learn/learn_page.h"
#include "views/project/activity_indicator.h"
#include "views/project/go_to_anything.h"
#include "views/project/new_operator_dialog.h"
#include "views/project/page_names.h"
#include "views/project/problems_pane.h"
#include "views/project/project_tree.h"
#include "views/project/recovery_bar.h"
#include "views/stub/stub_page.h"
#include "views/tiling/tiling_page.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace opwright::gui {

using model::PageId;

MainWindow::MainWindow()
    : m_pages(new QStackedWidget)
    , m_pageActions(new QActionGroup(this))
    , m_projectTree(new views::ProjectTree(m_workspace, m_project))
    , m_problems(new views::ProblemsPane(m_workspace))
    , m_recovery(new views::RecoveryBar(m_workspace))
{
    // In the order of PageId.
    m_pages->addWidget(new views::IniPage(m_workspace));
    m_pages->addWidget(new views::LayoutPage(m_workspace));
    m_pages->addWidget(new views::StubPage(m_workspace));
    m_pages->addWidget(new views::TilingPage(m_workspace));
    m_pages->addWidget(new views::LearnPage(m_workspace));
    m_pages->addWidget(new views::FilesPage(m_workspace));

    setWindowTitle(QStringLiteral("Opwright"));
    setWindowIcon(QIcon(QStringLiteral(":/icons/opwright.svg")));
    setAcceptDrops(true);
    resize(1280, 720);
    addPageBar();
    addPanes();
    showPanes({.tree = true, .problems = true});
    connectWorkspace();
    new Menus(*this);
    showPage(PageId::Ini);
}

MainWindow::~MainWindow()
{
    // The panes use the workspace, which would otherwise go before them.
    delete statusBar();
    delete takeCentralWidget();
}

void MainWindow::addPageBar()
{
    auto* bar = new QToolBar(tr("Pages"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    bar->toggleViewAction()->setVisible(false);
    addToolBar(Qt::LeftToolBarArea, bar);
    for (const PageId id : views::allPages) {
        QAction* action = bar->addAction(views::pageIcon(id), views::pageTitle(id), this,
                                         [this, id] { showPage(id); });
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(id)));
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->text(), action->shortcut().toString()));
        action->setCheckable(true);
        m_pageActions->addAction(action);
    }
    for (QAction* action : bar->actions())
        bar->widgetForAction(action)->setMinimumWidth(fontMetrics().height() * 7 / 2);
}

void MainWindow::addPanes()
{
    const auto split = [](Qt::Orientation orientation, const char* name, QWidget* first,
                          QWidget* second, const QList<int>& sizes) {
        auto* splitter = new QSplitter(orientation);
        splitter->setObjectName(name);
        splitter->addWidget(first);
        splitter->addWidget(second);
        splitter->setChildrenCollapsible(false);
        splitter->setStretchFactor(sizes[0] > sizes[1] ? 0 : 1, 1);
        splitter->setSizes(sizes);
        return splitter;
    };
    QSplitter* work = split(Qt::Vertical, "problemsSplitter", m_pages, m_problems, {560, 112});
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_recovery);
    column->addWidget(split(Qt::Horizontal, "projectSplitter", m_projectTree, work, {200, 1010}),
                      1);
    statusBar()->addPermanentWidget(new views::ActivityIndicator(m_workspace.activity()));
}

void MainWindow::connectWorkspace()
{
    const auto tell = [this](const QString& message) { statusBar()->showMessage(message, 8000); };
    connect(&m_workspace, &model::Workspace::told, this, tell);
    connect(&m_workspace.activity(), &model::Activity::failed, this, tell);
    connect(&m_workspace, &model::Workspace::projectOpened, this, [this] {
        setWindowTitle(QStringLiteral("%1 — Opwright").arg(QDir(m_workspace.root()).dirName()));
    });
    connect(&m_workspace, &model::Workspace::showRequested, this,
            [this](PageId id, const model::Location& location) {
                showPage(id);
                if (!location.path.isEmpty())
                    page(id).open(location);
            });
    connect(m_problems, &views::ProblemsPane::chosen, this, &MainWindow::reveal);
}

void MainWindow::reveal(PageId id, const Diagnostic& finding)
{
    if (id != PageId::Files) {
        showPage(id);
        return page(id).reveal(finding);
    }
    if (!finding.source)
        return;
    // Where the file is in front already, the user stays on that page.
    const model::Location place{model::toQString(finding.file()), finding.begin()};
    views::EditorPane* pane = page(currentPage()).editorInUse();
    if (pane != nullptr && pane->document()
        && model::isSameFile(pane->document()->path(), place.path)) {
        pane->editor().goTo(place.position);
        pane->setFocus();
    } else {
        m_workspace.open(place);
    }
}

views::Page& MainWindow::page(PageId id) const
{
    return *static_cast<views::Page*>(m_pages->widget(static_cast<int>(id)));
}

PageId MainWindow::currentPage() const
{
    return static_cast<PageId>(m_pages->currentIndex());
}

QList<QAction*> MainWindow::pageActions() const
{
    return m_pageActions->actions();
}

MainWindow::Panes MainWindow::shownPanes() const
{
    return {!m_projectTree->isHidden(), !m_problems->isHidden()};
}

MainWindow::Panes MainWindow::projectPanes() const
{
    return currentPage() == PageId::Learn ? m_panesSetAside : shownPanes();
}

void MainWindow::showPanes(Panes panes)
{
    m_projectTree->setVisible(panes.tree);
    m_problems->setVisible(panes.problems);
}

void MainWindow::showPage(PageId id)
{
    if ((id == PageId::Learn) != (currentPage() == PageId::Learn))
        showPanes(std::exchange(m_panesSetAside, shownPanes()));
    if (id != currentPage())
        m_workspace.setCurrentFile({});
    m_pages->setCurrentIndex(static_cast<int>(id));
    pageActions().at(static_cast<int>(id))->setChecked(true);
    Q_EMIT pageShown(id);
}

Result<> MainWindow::openPaths(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (info.isDir())
            openProject(QDir::cleanPath(info.absoluteFilePath()));
        else
            files.append(QDir::cleanPath(info.absoluteFilePath()));
    }
    Result<> outcome;
    for (const QString& file : std::as_const(files)) {
        if (QFileInfo::exists(file))
            m_workspace.open({file});
        else
            outcome = ioError(Message::tr("there is no file or folder {}", file.toStdString()));
    }
    return outcome;
}

void MainWindow::openProject(const QString& named)
{
    const QString folder = model::toQString(tree::operatorFolderOf(named.toStdString()));
    QList<model::Document> leftBehind = m_workspace.documents().unsaved();
    leftBehind.removeIf([&](const model::Document& document) {
        return model::liesWithin(folder, document->path());
    });
    if (folder == m_workspace.root() || views::settleUnsaved(this, leftBehind))
        m_workspace.setRoot(folder);
}

void MainWindow::recoverDrafts()
{
    m_recovery->recover();
}

void MainWindow::saveAll()
{
    for (const model::Document& document : m_workspace.documents().unsaved()) {
        if (!views::saveDocument(this, *document))
            return;
    }
}

void MainWindow::newOperator()
{
    // An operator inside another would be taken for a part of it.
    const std::string root = m_workspace.root().toStdString();
    const std::optional<std::string> around = tree::findOperatorFolder(root);
    views::NewOperatorDialog dialog(model::toQString(around ? folderOf(*around) : root), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString project = model::liesWithin(m_workspace.root(), dialog.folder())
        ? m_workspace.root()
        : dialog.folder();
    views::showAnyError(
        this,
        openPaths(QStringList{project} + dialog.written().filter(QStringLiteral("_def.cpp"))));
}

void MainWindow::goToAnything()
{
    QList<model::Symbol> symbols;
    for (const PageId id : views::allPages)
        symbols.append({views::pageTitle(id), tr("Page"), id, {}});
    symbols += m_project.symbols();
    for (const PageId id : views::allPages)
        symbols += page(id).symbols();
    auto* dialog = new views::GoToAnything(m_workspace, std::move(symbols), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(views::settleUnsaved(this, m_workspace.documents().unsaved()));
    if (event->isAccepted())
        Q_EMIT closing();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    event->acceptProposedAction();
    views::showAnyError(this, openPaths(paths));
}

} // namespace opwright::gui

#include "moc_main_window.cpp"
