#include "views/stub/kernel_tabs.h"

#include "views/common/editor_pane.h"
#include "views/common/widgets.h"
#include "views/stub/kernel_list.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QToolButton>

namespace opwright::views {

using model::KernelFile;
using model::KernelTable;

KernelTabs::KernelTabs(model::Workspace& workspace, model::StubSession& session,
                       QAction* openAction, QWidget* parent)
    : QTabWidget(parent)
    , m_session(session)
    , m_pane(new EditorPane(workspace))
    , m_back(new QAction(tr("&Back to the Kernel"), this))
{
    setObjectName("kernelTabs");
    setDocumentMode(true);
    m_pane->editor().setObjectName("kernelSource");
    m_pane->editor().setAccessibleName(tr("Kernel source"));
    addTab(m_pane, {});
    addTab(new KernelList(session), {});

    m_back->setIconText(tr("Back"));
    m_back->setShortcut(QKeySequence::Back);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    row->addWidget(makeActionButton("backToKernel", m_back));
    row->addWidget(makeActionButton("openKernel", openAction));
    setCornerWidget(corner);

    KernelFile* kernel = &session.kernel();
    connect(m_back, &QAction::triggered, kernel, &KernelFile::showOwnSource);
    connect(kernel, &KernelFile::placeShown, this, &KernelTabs::showPlace);
    connect(kernel, &KernelFile::verdictChanged, this,
            [this, kernel] { m_pane->setOwnMarks(kernel->marks()); });
    connect(&workspace.documents(), &model::DocumentSet::unsavedChanged, this,
            &KernelTabs::showSourceTitle);
    connect(&session.table(), &KernelTable::surveyed, this, &KernelTabs::showTableTitle);
    connect(&session, &model::StubSession::placeWanted, this,
            [this] { setCurrentIndex(SourcePane); });
    showPlace({});
    showTableTitle();
}

void KernelTabs::showPlace(Position position)
{
    const KernelFile& kernel = m_session.kernel();
    m_pane->setDocument(kernel.shown());
    const Source shown = m_pane->editor().source();
    m_pane->editor().setPlaceholderText(kernel.path().isEmpty()
                                            ? tr("Open or drop a kernel's source or object file.")
                                            : tr("This file has no source text to show."));
    std::vector<Range> tinted;
    if (position.line > 0) {
        m_pane->editor().goTo({position.line, 1});
        tinted.push_back(shown->line(std::min(position.line, shown->lineCount())));
    }
    m_pane->editor().setTinted(tinted);

    m_back->setEnabled(kernel.showsInclude());
    showSourceTitle();
}

void KernelTabs::showSourceTitle()
{
    const model::Document& shown = m_session.kernel().shown();
    const QString path = shown ? shown->path() : m_session.kernel().path();
    const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
                                                  fontMetrics().averageCharWidth() * 28);
    const QString title = shown ? shown->marked(name) : name;
    showFileInTab(*this, *widget(SourcePane), path.isEmpty() ? tr("Source") : title, path);
}

void KernelTabs::showTableTitle()
{
    setTabText(TableTab, tr("All kernels (%1)").arg(m_session.table().rowCount()));
}

} // namespace opwright::views

#include "moc_kernel_tabs.cpp"
