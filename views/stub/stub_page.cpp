#include "views/stub/stub_page.h"

#include "model/project/project_state.h"
#include "views/common/dialogs.h"
#include "views/common/editor_pane.h"
#include "views/stub/channel_panel.h"
#include "views/stub/channel_settings.h"
#include "views/stub/kernel_tabs.h"
#include "views/stub/stub_fields.h"
#include "views/stub/stub_preview.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QSplitter>

namespace opwright::views {
namespace {

/// "" for any other drop, which is left to the window.
QString droppedKernel(const QMimeData& data)
{
    const QString path = data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
    return channel::mayHoldKernel(path.toStdString()) ? path : QString();
}

} // namespace

StubPage::StubPage(model::Workspace& workspace, QWidget* parent)
    : Page(workspace, parent)
    , m_session(workspace)
    , m_preview(new StubPreview(m_session.form()))
    , m_sides(new QSplitter)
{
    setAcceptDrops(true);
    m_sides->setObjectName("stubSides");
    m_sides->setChildrenCollapsible(false);
    m_sides->addWidget(makeKernelSide());
    m_sides->addWidget(makeStubSide());
    m_sides->setSizes({5500, 4500});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    column->addWidget(m_sides);

    addActions(m_preview->actions());
    connect(m_preview, &StubPreview::told, &workspace, &model::Workspace::tell);
}

StubPage::~StubPage()
{
    // The panes use the session, which would otherwise go before them.
    delete m_sides;
}

QWidget* StubPage::makeKernelSide()
{
    QAction* openAction = addAction(tr("&Open Kernel…"), this, &StubPage::askForKernel);
    openAction->setIconText(tr("Open…"));
    m_tabs = new KernelTabs(workspace(), m_session, openAction);
    addAction(m_tabs->backAction());

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("stubKernelSplitter");
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_tabs);
    splitter->addWidget(new ChannelPanel(m_session));
    splitter->setSizes({6000, 4000});

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 0, 4, 0);
    column->addWidget(new ChannelSettings(m_session.kernel()));
    column->addWidget(splitter, 1);
    return side;
}

QWidget* StubPage::makeStubSide()
{
    auto* purpose = new QLabel(tr("A stub is the placeholder entry of a kernel's replay build."));
    purpose->setWordWrap(true);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(4, 0, 0, 0);
    column->addWidget(purpose);
    column->addWidget(new StubFields(m_session.kernel(), m_session.form()));
    column->addWidget(m_preview, 1);
    return side;
}

bool StubPage::isEditing() const
{
    const EditorPane& pane = m_tabs->pane();
    return pane.document() && (pane.document()->isModified() || pane.isAncestorOf(focusWidget()));
}

void StubPage::save()
{
    if (isEditing())
        m_tabs->pane().save();
    else
        m_preview->save();
}

void StubPage::saveAs()
{
    if (isEditing())
        m_tabs->pane().saveAs();
    else
        m_preview->save();
}

QJsonObject StubPage::state() const
{
    const model::KernelFile& kernel = m_session.kernel();
    const Position cursor =
        kernel.showsInclude() ? Position() : m_tabs->pane().editor().cursorPosition();
    return {{QStringLiteral("kernel"), toJson(model::Location{kernel.path(), cursor})},
            {QStringLiteral("view"), m_tabs->currentIndex()}};
}

void StubPage::restore(const QJsonObject& state)
{
    if (const model::Location kernel = model::locationFrom(state[u"kernel"]);
        QFileInfo(kernel.path).isFile())
        open(kernel);
    m_tabs->setCurrentIndex(state[u"view"].toInt());
}

void StubPage::askForKernel()
{
    const QString path = askOpenPath(this, tr("Open Kernel"),
                                     tr("Kernels (*.cpp *.cc *.asc *.cce *.h *.o);;All files (*)"));
    if (!path.isEmpty())
        open({path, {}});
}

void StubPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedKernel(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void StubPage::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    open({droppedKernel(*event->mimeData()), {}});
}

} // namespace opwright::views

#include "moc_stub_page.cpp"
