#include "views/layout/compare_pane.h"

#include "views/common/widgets.h"
#include "views/layout/marked_table.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace opwright::views {

using model::StructCatalog;

ComparePane::ComparePane(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_leftName(makeTextLabel("compareLeft"))
    , m_leftRule(makeRuleBox("leftRule", tr("Left layout")))
    , m_other(new QComboBox)
    , m_rightRule(makeRuleBox("rightRule", tr("Right layout")))
    , m_summary(makeTextLabel("compareSummary"))
    , m_table(new MarkedTable(
          m_comparison,
          {0, model::LayoutDiffModel::IsFirstMovedRole, model::LayoutDiffModel::IsSameRole},
          tr("Comparison")))
{
    m_table->setObjectName("comparisonTable");
    m_other->setObjectName("compareWith");
    m_other->setAccessibleName(tr("Struct to compare with"));
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setModel(&session.catalog());
    m_other->setEditable(true);
    m_other->setModelColumn(StructCatalog::LabelColumn);
    m_other->setInsertPolicy(QComboBox::NoInsert);
    m_other->completer()->setFilterMode(Qt::MatchContains);
    m_other->completer()->setCompletionMode(QCompleter::PopupCompletion);
    static_cast<QListView*>(m_other->view())->setUniformItemSizes(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->addWidget(new QLabel(tr("Left")), 0, 0);
    grid->addWidget(m_leftName, 0, 1);
    grid->addWidget(m_leftRule, 0, 2);
    grid->addWidget(new QLabel(tr("Right")), 1, 0);
    grid->addWidget(m_other, 1, 1);
    grid->addWidget(m_rightRule, 1, 2);
    grid->addWidget(m_summary, 2, 0, 1, 3);
    grid->addWidget(m_table, 3, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(3, 1);

    connect(m_other, &QComboBox::activated, this,
            [this](int row) { m_comparison.chooseRight(m_session.catalog().structs().at(row)); });
    connect(&session.selection(), &model::StructSelection::currentChanged, this,
            [this] { m_comparison.follow(m_session.selection().current(), m_session.catalog()); });
    connect(&m_comparison, &QAbstractItemModel::modelReset, this, &ComparePane::showComparison);
}

QComboBox* ComparePane::makeRuleBox(const char* objectName, const QString& name)
{
    auto* box = new QComboBox;
    box->setObjectName(QLatin1StringView(objectName));
    box->setAccessibleName(name);
    box->addItems({tr("Packed"), tr("Host")}); // In the order of layout::Rule.
    connect(box, &QComboBox::activated, this, [this] {
        m_comparison.chooseRules(static_cast<layout::Rule>(m_leftRule->currentIndex()),
                                 static_cast<layout::Rule>(m_rightRule->currentIndex()));
    });
    return box;
}

void ComparePane::showComparison()
{
    const StructCatalog& catalog = m_session.catalog();
    const QModelIndex left =
        catalog.index(catalog.rowOf(m_comparison.left().target), StructCatalog::NameColumn);
    m_leftName->setText(left.data().toString());
    m_leftName->setToolTip(left.data(Qt::ToolTipRole).toString());
    m_leftRule->setCurrentIndex(static_cast<int>(m_comparison.left().rule));
    m_other->setCurrentIndex(catalog.rowOf(m_comparison.right().target));
    m_other->setToolTip(m_other->currentData(Qt::ToolTipRole).toString());
    m_other->lineEdit()->setCursorPosition(0);
    m_rightRule->setCurrentIndex(static_cast<int>(m_comparison.right().rule));
    m_summary->setText(m_comparison.summary());
    m_table->scrollTo(m_comparison.firstMoved());
}

} // namespace opwright::views

#include "moc_compare_pane.cpp"
