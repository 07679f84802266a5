#include "views/layout/struct_list.h"

#include "views/common/widgets.h"
#include "views/layout/marked_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace opwright::views {

using model::StructCatalog;

StructList::StructList(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_search(makeFilterField("structSearch", tr("Search structs by name or path")))
    , m_count(makeTextLabel("structCount"))
{
    m_filtered.setSourceModel(&session.catalog());
    m_filtered.setFilterRole(StructCatalog::SearchRole);
    m_filtered.setSortRole(StructCatalog::SortRole);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_table = new MarkedTable(
        m_filtered, {0, StructCatalog::WarningRole, StructCatalog::IsTestRole}, tr("Structs"));
    m_table->setObjectName("structList");
    m_table->hideColumn(StructCatalog::LabelColumn);
    m_table->header()->setSectionResizeMode(StructCatalog::FileColumn, QHeaderView::Stretch);
    m_table->header()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->header()->setSortIndicatorClearable(true);
    m_table->setSortingEnabled(true);
    for (const int column : {StructCatalog::SizeColumn, StructCatalog::PaddingColumn}) {
        m_table->header()->setSectionResizeMode(column, QHeaderView::Interactive);
        m_table->setColumnWidth(column,
                                fontMetrics().horizontalAdvance(u'0')
                                    * (column == StructCatalog::SizeColumn ? 6 : 5));
    }
    m_count->setWordWrap(false);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(8);
    bar->addWidget(m_search, 1);
    bar->addWidget(m_count);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(bar);
    column->addWidget(m_table, 1);

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback following(m_following, true);
        m_filtered.setFilterFixedString(text.trimmed());
        showCurrent();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_table->setFocus();
        choose(m_filtered.index(0, 0));
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) { choose(rows.indexes().value(0)); });
    connect(&session.selection(), &model::StructSelection::currentChanged, this,
            &StructList::showCurrent);
    connect(&session, &model::LayoutSession::fileRead, this, &StructList::showCurrent);
    showCount();
}

void StructList::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void StructList::choose(const QModelIndex& index)
{
    if (index.isValid() && !m_following)
        Q_EMIT chosen(
            model::locationOf(*m_session.catalog().structs()[m_filtered.mapToSource(index).row()]));
}

void StructList::showCurrent()
{
    const QScopedValueRollback following(m_following, true);
    const StructCatalog& catalog = m_session.catalog();
    m_table->setCurrentIndex(
        m_filtered.mapFromSource(catalog.index(catalog.rowOf(m_session.selection().current()), 0)));
    showCount();
}

void StructList::showCount()
{
    const int all = m_session.catalog().rowCount();
    m_count->setText(m_filtered.rowCount() == all
                         ? tr("Structs: %L1").arg(all)
                         : tr("Structs: %L1 of %L2").arg(m_filtered.rowCount()).arg(all));
}

} // namespace opwright::views

#include "moc_struct_list.cpp"
