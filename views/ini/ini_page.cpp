#include "views/ini/ini_page.h"

#include "views/common/dialogs.h"
#include "views/common/document_tabs.h"
#include "views/common/editor_completer.h"
#include "views/common/editor_pane.h"
#include "views/ini/ini_inspector.h"
#include "views/ini/ini_outline.h"
#include "views/ini/ini_tool_bar.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QSplitter>
#include <QTextBlock>

namespace opwright::views {

IniPage::IniPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_session(workspace)
    , m_tabs(
          new DocumentTabs(workspace, m_session.files(),
                           tr("Open an op-info ini file from the project tree or the File menu.")))
    , m_toolBar(new IniToolBar(*this, m_session, *m_tabs))
    , m_outline(new IniOutline)
    , m_inspector(new IniInspector)
    , m_splitter(new QSplitter)
{
    layOut();
    addActions(m_tabs->actions());

    m_followDelay.setSingleShot(true);
    m_followDelay.setInterval(std::chrono::milliseconds(40));
    connect(&m_followDelay, &QTimer::timeout, this, &IniPage::followCursor);
    connect(m_tabs, &DocumentTabs::placeChanged, &m_followDelay, qOverload<>(&QTimer::start));
    connect(m_tabs, &DocumentTabs::paneAdded, this, &IniPage::equip);
    connect(&m_session.files(), &model::OpenFiles::currentChanged, this, &IniPage::followCursor);
    connect(m_outline, &IniOutline::placeChosen, m_tabs, &DocumentTabs::goTo);
    connect(m_inspector, &IniInspector::placeChosen, m_tabs, &DocumentTabs::goTo);
    connect(&m_session, &model::IniSession::failed, this,
            [this](const Error& error) { showError(this, error); });
    followCursor();
}

IniPage::~IniPage()
{
    // The panes use the session, which would otherwise go before them.
    delete m_splitter;
}

void IniPage::layOut()
{
    m_tabs->setObjectName("iniTabs");
    m_splitter->setObjectName("iniSplitter");
    m_splitter->addWidget(m_outline);
    m_splitter->addWidget(m_tabs);
    m_splitter->addWidget(m_inspector);
    m_splitter->setSizes({1600, 5000, 3400});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_toolBar);
    column->addWidget(m_splitter, 1);
}

void IniPage::equip(EditorPane& pane)
{
    const model::IniDocument* document = &m_session.iniOf(*pane.document());
    CodeEditor* editor = &pane.editor();
    editor->setHoverHelp([document](std::size_t offset) { return document->helpAt(offset); });
    pane.completer().setSource(
        [document, editor] {
            const QTextCursor cursor = editor->textCursor();
            return document->complete(cursor.blockNumber() + 1,
                                      cursor.block().text().left(cursor.positionInBlock()));
        },
        QStringLiteral(".=,"));
    connect(document, &model::IniDocument::analysed, this, &IniPage::followCursor);
}

void IniPage::open(const model::Location& location)
{
    if (location.path.isEmpty() || QFileInfo(location.path).isDir())
        return;
    showAnyError(this, m_session.open(location.path).map([&] { m_tabs->goTo(location.position); }));
}

QJsonObject IniPage::state() const
{
    return m_tabs->state();
}

void IniPage::restore(const QJsonObject& state)
{
    m_tabs->restore(state);
}

void IniPage::followCursor()
{
    const EditorPane* pane = m_tabs->currentPane();
    const auto analysis = pane != nullptr ? m_session.current()->analysis() : nullptr;
    const int line = pane != nullptr ? pane->editor().cursorPosition().line : 0;
    const ini::Operator* op = analysis ? analysis->operatorNear(line) : nullptr;
    m_toolBar->refresh();
    m_outline->present(analysis, op);
    m_inspector->present(analysis, op, line);
}

} // namespace opwright::views

#include "moc_ini_page.cpp"
