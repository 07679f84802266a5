#include "views/stub/kernel_tabs.h"

#include "model/common/strings.h"
#include "views/common/editor_pane.h"
#include "views/common/widgets.h"
#include "views/stub/kernel_list.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QToolButton>

namespace opwright::views {

using model::KernelFile;
using model::KernelTable;

KernelTabs::KernelTabs(model::StubSession& session, QAction* openAction, QWidget* parent)
    : QTabWidget(parent)
    , m_session(session)
    , m_back(new QAction(tr("&Back to the Kernel"), this))
{
    setObjectName("kernelTabs");
    setDocumentMode(true);
    auto* pane = new EditorPane(QStringLiteral("C++"));
    m_editor = &pane->editor();
    m_editor->setObjectName("kernelSource");
    m_editor->setAccessibleName(tr("Kernel source"));
    addTab(pane, {});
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
            [this, kernel] { m_editor->setDiagnostics(kernel->marks()); });
    connect(&session.table(), &KernelTable::surveyed, this, &KernelTabs::showTableTitle);
    connect(&session, &model::StubSession::folderOpened, this,
            [this] { setCurrentIndex(TableTab); });
    connect(&session, &model::StubSession::placeWanted, this,
            [this] { setCurrentIndex(SourceTab); });
    showPlace({});
    showTableTitle();
}

void KernelTabs::showPlace(Position position)
{
    const KernelFile& kernel = m_session.kernel();
    const Source shown = kernel.shown() ? kernel.shown() : makeSource({}, {});
    m_editor->showSource(shown);
    m_editor->setDiagnostics(kernel.marks());
    m_editor->setPlaceholderText(kernel.path().isEmpty()
                                     ? tr("Open or drop a kernel's source or object file.")
                                     : tr("This file has no source text to show."));
    std::vector<Range> tinted;
    if (position.line > 0) {
        m_editor->goTo({position.line, 1});
        tinted.push_back(shown->line(std::min(position.line, shown->lineCount())));
    }
    m_editor->setTinted(tinted);

    const QString path = kernel.shown() ? model::toQString(shown->path()) : kernel.path();
    const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
                                                  fontMetrics().averageCharWidth() * 28);
    showFileInTab(*this, *widget(SourceTab), path.isEmpty() ? tr("Source") : name, path);
    m_back->setEnabled(kernel.showsInclude());
}

void KernelTabs::showTableTitle()
{
    setTabText(TableTab, tr("All kernels (%1)").arg(m_session.table().rowCount()));
}

} // namespace opwright::views

#include "moc_kernel_tabs.cpp"
