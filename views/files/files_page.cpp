#include "views/files/files_page.h"

#include "views/common/dialogs.h"
#include "views/common/document_tabs.h"

#include <QBoxLayout>
#include <QSplitter>

namespace opwright::views {

FilesPage::FilesPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_files(workspace.documents())
    , m_tabs(new DocumentTabs(workspace, m_files,
                              tr("Open a definition, a binary.json or any other file from the "
                                 "project tree, or press Ctrl+P.")))
    , m_splitter(new QSplitter)
{
    m_tabs->setObjectName("fileTabs");
    m_splitter->setObjectName("filesSplitter");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_tabs);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 3, 0, 0);
    column->addWidget(m_splitter);
    addActions(m_tabs->actions());

    connect(&workspace, &model::Workspace::projectOpened, this,
            [this] { m_files.keepWithin(this->workspace().root()); });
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
    return m_tabs->state();
}

void FilesPage::restore(const QJsonObject& state)
{
    m_tabs->restore(state);
}

} // namespace opwright::views

#include "moc_files_page.cpp"
