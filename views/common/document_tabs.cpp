#include "views/common/document_tabs.h"

#include "model/project/project_state.h"
#include "views/common/editor_pane.h"
#include "views/common/saving.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QJsonArray>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTabBar>

namespace opwright::views {

DocumentTabs::DocumentTabs(model::Workspace& workspace, model::OpenFiles& files,
                           const QString& hint)
    : m_workspace(workspace)
    , m_files(files)
    , m_hint(new QLabel(hint))
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setWordWrap(true);
    (new QVBoxLayout(this))->addWidget(m_hint);
    addAction(tr("Close &Tab"), Qt::CTRL | Qt::Key_W, this, [this] { closeTab(currentIndex()); });

    connect(&files, &model::OpenFiles::added, this, &DocumentTabs::add);
    connect(&files, &model::OpenFiles::removed, this, [this](const model::Document& document) {
        const QScopedValueRollback following(m_following, true);
        EditorPane* pane = paneOf(document);
        removeTab(indexOf(pane));
        delete pane;
    });
    connect(&files, &model::OpenFiles::titlesChanged, this, &DocumentTabs::showFiles);
    connect(&files, &model::OpenFiles::currentChanged, this, &DocumentTabs::showFiles);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        if (!m_following && index >= 0)
            m_files.setCurrent(m_files.documents().indexOf(paneAt(index)->document()));
    });
    connect(tabBar(), &QTabBar::tabMoved, &files, &model::OpenFiles::move);
}

DocumentTabs::~DocumentTabs()
{
    // Tabs signal as they go, which is after this part of the widget has.
    disconnect(this, &QTabWidget::currentChanged, this, nullptr);
}

EditorPane* DocumentTabs::paneAt(int index) const
{
    return static_cast<EditorPane*>(widget(index));
}

EditorPane* DocumentTabs::paneOf(const model::Document& document) const
{
    for (int index = 0; index < count(); ++index) {
        if (paneAt(index)->document() == document)
            return paneAt(index);
    }
    return nullptr;
}

EditorPane* DocumentTabs::currentPane() const
{
    return paneOf(m_files.current());
}

void DocumentTabs::add(const model::Document& document)
{
    const QScopedValueRollback following(m_following, true);
    auto* pane = new EditorPane(m_workspace);
    pane->setDocument(document);
    pane->editor().setAccessibleName(document->title());
    connect(&pane->editor(), &CodeEditor::cursorPositionChanged, this, &DocumentTabs::placeChanged);
    addTab(pane, QString());
    Q_EMIT paneAdded(*pane);
}

void DocumentTabs::closeTab(int index)
{
    const model::Document document = index >= 0 ? paneAt(index)->document() : nullptr;
    if (document && settleUnsaved(this, {document}))
        m_files.close(*document);
}

void DocumentTabs::showFiles()
{
    const QScopedValueRollback following(m_following, true);
    const QStringList titles = m_files.titles();
    for (qsizetype index = 0; index < titles.size(); ++index) {
        const model::Document& document = m_files.documents()[index];
        showFileInTab(*this, *paneOf(document), titles[index], document->path());
    }
    m_hint->setVisible(titles.isEmpty());
    setCurrentWidget(currentPane());
    Q_EMIT placeChanged();
}

void DocumentTabs::goTo(Position position) const
{
    if (EditorPane* pane = currentPane()) {
        if (position.line > 0)
            pane->editor().goTo(position);
        pane->setFocus();
    }
}

QJsonObject DocumentTabs::state() const
{
    QJsonArray files;
    for (int index = 0; index < count(); ++index)
        files.append(toJson(model::Location{paneAt(index)->document()->path(),
                                            paneAt(index)->editor().cursorPosition()}));
    return {{QStringLiteral("files"), files}, {QStringLiteral("current"), currentIndex()}};
}

void DocumentTabs::restore(const QJsonObject& state)
{
    const QJsonArray files = state[u"files"].toArray();
    for (const auto& file : files) {
        if (const model::Location location = model::locationFrom(file); m_files.open(location.path))
            currentPane()->editor().goTo(location.position);
    }
    static_cast<void>(m_files.open(model::locationFrom(files.at(state[u"current"].toInt())).path));
}

} // namespace opwright::views

#include "moc_document_tabs.cpp"
