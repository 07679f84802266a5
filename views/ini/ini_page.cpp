#include "views/ini/ini_page.h"

#include "views/common/dialogs.h"
#include "views/common/widgets.h"
#include "views/ini/ini_inspector.h"
#include "views/ini/ini_outline.h"
#include "views/ini/ini_tab.h"
#include "views/ini/ini_tool_bar.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QSplitter>

namespace opwright::views {

IniPage::IniPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_project(workspace)
    , m_toolBar(new IniToolBar(*this))
    , m_outline(new IniOutline)
    , m_tabs(new QTabWidget)
    , m_emptyHint(
          new QLabel(tr("Open an op-info ini file from the project tree or the File menu.")))
    , m_inspector(new IniInspector)
{
    layOut();
    addAction(tr("Close &Tab"), Qt::CTRL | Qt::Key_W, this,
              [this] { closeTab(m_tabs->currentIndex()); });
    m_followDelay.setSingleShot(true);
    m_followDelay.setInterval(std::chrono::milliseconds(40));
    connect(&m_followDelay, &QTimer::timeout, this, &IniPage::followCursor);
    connect(m_tabs, &QTabWidget::currentChanged, this, &IniPage::showCurrent);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &IniPage::closeTab);
    connect(m_outline, &IniOutline::placeChosen, this, &IniPage::goTo);
    connect(m_inspector, &IniInspector::placeChosen, this, &IniPage::goTo);
    connect(m_toolBar, &IniToolBar::checkRequested, &m_project, &model::IniProject::check);
    connect(&m_project, &model::IniProject::suggested, this, &IniPage::showSuggested);
    connect(&workspace, &model::Workspace::projectOpened, this, [this] {
        // The project's configuration may have changed.
        for (int index = 0; index < m_tabs->count(); ++index)
            tabAt(index)->ini().recheck();
    });
    showCurrent();
}

IniPage::~IniPage()
{
    // Tabs signal as they go, which must be while this part of the page is still there.
    m_tabs->disconnect(this);
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
}

void IniPage::layOut()
{
    m_tabs->setObjectName("iniTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_emptyHint->setAlignment(Qt::AlignCenter);
    m_emptyHint->setWordWrap(true);
    (new QVBoxLayout(m_tabs))->addWidget(m_emptyHint);

    auto* splitter = new QSplitter;
    splitter->setObjectName("iniSplitter");
    splitter->addWidget(m_outline);
    splitter->addWidget(m_tabs);
    splitter->addWidget(m_inspector);
    splitter->setSizes({1500, 5300, 3200});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_toolBar);
    column->addWidget(splitter, 1);
}

IniTab* IniPage::tabAt(int index) const
{
    return qobject_cast<IniTab*>(m_tabs->widget(index));
}

IniTab* IniPage::currentTab() const
{
    return tabAt(m_tabs->currentIndex());
}

IniTab* IniPage::tabFor(const QString& path)
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (const QString& open = tabAt(index)->ini().text().path();
            open == path || (QFileInfo::exists(path) && QFileInfo(open) == QFileInfo(path)))
            return tabAt(index);
    }
    auto text = model::TextDocument::open(path);
    if (!text) {
        showError(this, text.error());
        return nullptr;
    }
    auto* tab = new IniTab(std::move(*text), workspace().activity());
    adopt(tab);
    return tab;
}

void IniPage::adopt(IniTab* tab)
{
    m_tabs->addTab(tab, QString());
    const model::IniDocument* document = &tab->ini();
    auto showState = [this, tab, path = document->text().path()]() mutable {
        const model::TextDocument& text = tab->ini().text();
        if (path != text.path())
            m_project.forgetOpen(std::exchange(path, text.path()));
        showFileInTab(*m_tabs, *tab, text.title(), path);
    };
    showState();
    connect(&document->text(), &model::TextDocument::stateChanged, this, showState);
    connect(document, &model::IniDocument::analysed, this, [this, document] {
        m_project.setOpenFindings(document->text().path(), document->analysis()->diagnostics);
        showCurrent();
    });
    connect(document, &model::IniDocument::failed, this,
            [this](const Error& error) { showError(this, error); });
    connect(document, &model::IniDocument::exported, this, [this](const QStringList& paths) {
        workspace().tell(tr("Wrote %1").arg(paths.join(u", ")));
    });
    connect(&tab->editor(), &CodeEditor::cursorPositionChanged, &m_followDelay,
            qOverload<>(&QTimer::start));
}

void IniPage::open(const model::Location& location)
{
    if (location.path.isEmpty() || QFileInfo(location.path).isDir())
        return;
    IniTab* tab = tabFor(location.path);
    if (tab == nullptr)
        return;
    m_project.withdrawSuggestion();
    if (tab == m_suggested)
        m_suggested.clear();
    m_tabs->setCurrentWidget(tab);
    if (location.position.line > 0)
        goTo(location.position);
}

void IniPage::showSuggested(const QString& path)
{
    if (m_suggested && m_suggested->ini().text().path() != path
        && !m_suggested->ini().text().isModified())
        closeTab(m_tabs->indexOf(m_suggested));
    if (m_tabs->count() == 0)
        m_suggested = tabFor(path);
}

void IniPage::applyFix(const Diagnostic& diagnostic)
{
    reveal(diagnostic);
    IniTab* tab = currentTab();
    if (tab != nullptr && !tab->ini().text().applyFix(diagnostic))
        workspace().tell(
            tr("The fix was not applied: the text has changed since, or is read-only."));
}

void IniPage::save()
{
    if (IniTab* tab = currentTab())
        tab->save();
}

void IniPage::saveAs()
{
    if (IniTab* tab = currentTab())
        tab->saveAs();
}

bool IniPage::confirmClose()
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (!tabAt(index)->confirmClose())
            return false;
    }
    return true;
}

void IniPage::closeTab(int index)
{
    IniTab* tab = tabAt(index);
    if (tab == nullptr || !tab->confirmClose())
        return;
    m_project.forgetOpen(tab->ini().text().path());
    m_tabs->removeTab(index);
    delete tab;
}

void IniPage::showCurrent()
{
    m_emptyHint->setVisible(m_tabs->count() == 0);
    setFocusProxy(currentTab());
    m_toolBar->setTab(currentTab());
    followCursor();
}

void IniPage::followCursor()
{
    const IniTab* tab = currentTab();
    const auto analysis = tab != nullptr ? tab->ini().analysis() : nullptr;
    const int line = tab != nullptr ? tab->cursorLine() : 0;
    const ini::Operator* op = analysis ? analysis->operatorNear(line) : nullptr;
    m_outline->present(analysis, op);
    m_inspector->present(analysis, op, line);
}

void IniPage::goTo(Position position)
{
    currentTab()->editor().goTo(position);
    currentTab()->setFocus();
}

} // namespace opwright::views

#include "moc_ini_page.cpp"
