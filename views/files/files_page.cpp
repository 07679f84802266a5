#include "views/files/files_page.h"

#include "views/common/dialogs.h"
#include "views/common/document_tabs.h"
#include "views/common/editor_pane.h"
#include "views/definition/definition_inspector.h"

#include <QBoxLayout>
#include <QSplitter>

namespace opwright::views {

FilesPage::FilesPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_files(workspace)
    , m_tabs(new DocumentTabs(workspace, m_files,
                              tr("Open a definition, a binary.json or any other file from the "
                                 "project tree, or press Ctrl+P.")))
    , m_inspector(new DefinitionInspector(workspace))
    , m_splitter(new QSplitter)
{
    m_tabs->setObjectName("fileTabs");
    m_splitter->setObjectName("filesSplitter");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_tabs);
    m_splitter->addWidget(m_inspector);
    m_splitter->setSizes({6400, 3600});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 0);
    column->addWidget(m_splitter);
    addActions(m_inspector->actions());
    addActions(m_tabs->actions());

    const auto follow = [this] { m_inspector->follow(m_tabs->currentPane()); };
    connect(m_tabs, &DocumentTabs::placeChanged, m_inspector, follow);
    connect(m_tabs, &DocumentTabs::paneAdded, this, [this, follow](EditorPane& pane) {
        connect(&pane.definition(), &model::DefinitionDocument::changed, m_inspector, follow);
    });
}

FilesPage::~FilesPage()
{
    // The panes use the models, which would otherwise go before them.
    delete m_splitter;
}

void FilesPage::open(const model::Location& location)
{
    showAnyError(this, m_files.open(location.path).map([&] { m_tabs->goTo(location.position); }));
}

QJsonObject FilesPage::state() const
{
    QJsonObject state = m_tabs->state();
    state.insert(u"view", m_inspector->currentIndex());
    return state;
}

void FilesPage::restore(const QJsonObject& state)
{
    m_tabs->restore(state);
    m_inspector->setCurrentIndex(state[u"view"].toInt());
}

} // namespace opwright::views

#include "moc_files_page.cpp"
