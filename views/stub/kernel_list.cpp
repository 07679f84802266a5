#include "views/stub/kernel_list.h"

#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace opwright::views {

using model::KernelTable;

namespace {

/// Shortens a path at its start, so that the file's name stays.
class KernelPathDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

} // namespace

KernelList::KernelList(model::StubSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_rows(new QSortFilterProxyModel(this))
    , m_table(new QTreeView)
{
    m_rows->setSourceModel(&session.table());
    m_rows->setFilterKeyColumn(-1);
    m_rows->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QLineEdit* filter =
        makeFilterField("kernelFilter", tr("Filter by file, channel, basis or launch type"));
    setUpTable();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(filter);
    column->addWidget(m_table);

    connect(filter, &QLineEdit::textChanged, m_rows, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &KernelList::previewSelected);
    connect(m_table, &QTreeView::activated, this, [this](const QModelIndex& index) {
        m_session.open({index.data(KernelTable::PathRole).toString(), {}});
    });
    connect(&session.kernel(), &model::KernelFile::loaded, this, &KernelList::selectOpenKernel);
    connect(&session.table(), &KernelTable::surveyed, this, &KernelList::selectOpenKernel);
}

void KernelList::setUpTable()
{
    m_table->setObjectName("kernelTable");
    m_table->setAccessibleName(tr("Kernels"));
    m_table->setModel(m_rows);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setItemDelegateForColumn(KernelTable::FileColumn, new KernelPathDelegate(m_table));
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(KernelTable::FileColumn, Qt::AscendingOrder);

    QHeaderView* header = m_table->header();
    header->setStretchLastSection(false);
    header->setDefaultSectionSize(fontMetrics().averageCharWidth() * 12);
    header->setSectionResizeMode(KernelTable::FileColumn, QHeaderView::Stretch);
    header->resizeSection(KernelTable::BasisColumn, fontMetrics().averageCharWidth() * 14);
    header->resizeSection(KernelTable::LaunchColumn, fontMetrics().averageCharWidth() * 17);
}

void KernelList::previewSelected()
{
    const QString path =
        m_table->selectionModel()->selectedRows().value(0).data(KernelTable::PathRole).toString();
    if (!path.isEmpty() && path != m_session.kernel().path())
        m_session.preview(path);
}

void KernelList::selectOpenKernel()
{
    const QModelIndex row =
        m_rows->mapFromSource(m_session.table().indexOf(m_session.kernel().path()));
    if (row.row() != m_table->currentIndex().row())
        m_table->setCurrentIndex(row);
}

} // namespace opwright::views

#include "moc_kernel_list.cpp"
