#include "views/ini/ini_outline.h"

#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace opwright::views {

IniOutline::IniOutline(QWidget* parent)
    : QWidget(parent)
    , m_model(new model::IniOutlineModel(this))
    , m_filter(new QSortFilterProxyModel(this))
    , m_list(new QListView)
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QLineEdit* search = makeFilterField("iniFilter", tr("Filter operators"));
    connect(search, &QLineEdit::textChanged, m_filter,
            &QSortFilterProxyModel::setFilterFixedString);

    m_list->setObjectName("iniOutline");
    m_list->setAccessibleName(tr("Operators"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setModel(m_filter);
    m_list->setTextElideMode(Qt::ElideMiddle);
    whenChosen(*m_list, [this](const QModelIndex& row) {
        Q_EMIT placeChosen({row.data(model::IniOutlineModel::lineRole).toInt(), 1});
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(search);
    column->addWidget(m_list);
}

void IniOutline::present(const std::shared_ptr<const ini::Analysis>& analysis,
                         const ini::Operator* op)
{
    if (std::exchange(m_shown, analysis.get()) != analysis.get())
        m_model->setAnalysis(analysis);
    m_list->setCurrentIndex(m_filter->mapFromSource(m_model->indexOf(op)));
}

} // namespace opwright::views

#include "moc_ini_outline.cpp"
