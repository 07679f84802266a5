#include "views/stub/kernel_tabs.h"

#include "model/common/strings.h"
#include "views/common/editor_pane.h"
#include "views/stub/controls.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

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
    addTab(makeTable(), {});

    m_back->setIconText(tr("Back"));
    m_back->setShortcut(QKeySequence::Back);
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins({});
    row->addWidget(actionButton(m_back, "backToKernel"));
    row->addWidget(actionButton(openAction, "openKernel"));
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

QWidget* KernelTabs::makeTable()
{
    auto* rows = new QSortFilterProxyModel(this);
    rows->setSourceModel(&m_session.table());
    rows->setFilterKeyColumn(-1);
    rows->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto* filter = new QLineEdit;
    filter->setObjectName("kernelFilter");
    filter->setAccessibleName(tr("Filter the kernels"));
    filter->setPlaceholderText(tr("Filter by file, channel, basis or launch type"));
    filter->setClearButtonEnabled(true);
    connect(filter, &QLineEdit::textChanged, rows, &QSortFilterProxyModel::setFilterFixedString);

    auto* view = new QTreeView;
    view->setObjectName("kernelTable");
    view->setAccessibleName(tr("Kernels"));
    view->setModel(rows);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setTextElideMode(Qt::ElideLeft);
    view->setSortingEnabled(true);
    view->sortByColumn(KernelTable::FileColumn, Qt::AscendingOrder);
    view->header()->setStretchLastSection(false);
    view->header()->setDefaultSectionSize(fontMetrics().averageCharWidth() * 12);
    view->header()->setSectionResizeMode(KernelTable::FileColumn, QHeaderView::Stretch);
    view->header()->resizeSection(KernelTable::LaunchColumn, fontMetrics().averageCharWidth() * 15);
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty())
                    m_session.preview(
                        chosen.indexes().first().data(KernelTable::PathRole).toString());
            });
    connect(view, &QTreeView::activated, this, [this](const QModelIndex& index) {
        m_session.open({index.data(KernelTable::PathRole).toString(), {}});
    });

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(filter);
    column->addWidget(view);
    return page;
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
    QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle,
                                            fontMetrics().averageCharWidth() * 28);
    setTabText(SourceTab, path.isEmpty() ? tr("Source") : name.replace(u'&', QStringLiteral("&&")));
    setTabToolTip(SourceTab, QStringLiteral("<p>%1</p>").arg(path.toHtmlEscaped()));
    m_back->setEnabled(kernel.showsInclude());
}

void KernelTabs::showTableTitle()
{
    setTabText(TableTab, tr("All kernels (%1)").arg(m_session.table().rowCount()));
}

} // namespace opwright::views

#include "moc_kernel_tabs.cpp"
