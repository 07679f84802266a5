#include "views/layout/compare_pane.h"

#include "views/layout/marked_table.h"

#include <QComboBox>
#include <QCompleter>
#include <QGridLayout>
#include <QLabel>
#include <QListView>

namespace opwright::views {
namespace {

bool isSameStruct(const layout::StructPtr& first, const layout::StructPtr& second)
{
    return first && second && first->name == second->name && first->scope == second->scope
        && first->source->path() == second->source->path();
}

} // namespace

ComparePane::ComparePane(model::LayoutSession& session, QWidget* parent)
    : QWidget(parent)
    , m_session(session)
    , m_leftName(makeRemarkLabel("compareLeft"))
    , m_leftRule(makeRuleBox("leftRule", tr("Left layout")))
    , m_other(new QComboBox)
    , m_rightRule(makeRuleBox("rightRule", tr("Right layout")))
    , m_summary(makeRemarkLabel("compareSummary"))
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

    connect(m_other, &QComboBox::activated, this, &ComparePane::chooseOther);
    connect(&session, &model::LayoutSession::currentChanged, this, &ComparePane::followCurrent);
}

QComboBox* ComparePane::makeRuleBox(const char* objectName, const QString& name)
{
    auto* box = new QComboBox;
    box->setObjectName(QLatin1StringView(objectName));
    box->setAccessibleName(name);
    box->addItems({tr("Packed"), tr("Host")}); // In the order of layout::Rule.
    connect(box, &QComboBox::activated, this, &ComparePane::compare);
    return box;
}

void ComparePane::followCurrent()
{
    const layout::StructPtr& current = m_session.current();
    const model::StructCatalog& catalog = m_session.catalog();
    const bool edited = isSameStruct(std::exchange(m_left, current), current);
    const auto kept = std::ranges::find_if(catalog.structs(), [&](const layout::StructPtr& each) {
        return isSameStruct(each, m_right);
    });
    const layout::StructPtr rival = current ? catalog.rivalOf(*current) : nullptr;
    if (edited && kept != catalog.structs().end()) {
        m_right = *kept;
    } else {
        m_right = rival ? rival : current;
        m_leftRule->setCurrentIndex(
            static_cast<int>(rival ? layout::Rule::Host : layout::Rule::Packed));
        m_rightRule->setCurrentIndex(static_cast<int>(layout::Rule::Host));
    }
    m_other->setCurrentIndex(catalog.rowOf(m_right));
    m_leftName->setText(catalog.index(catalog.rowOf(current), 0).data().toString());
    compare();
}

void ComparePane::chooseOther(int row)
{
    m_right = m_session.catalog().structs().at(row);
    if (m_right != m_left)
        m_leftRule->setCurrentIndex(m_rightRule->currentIndex());
    compare();
}

void ComparePane::compare()
{
    m_comparison.setSides(m_left, static_cast<layout::Rule>(m_leftRule->currentIndex()), m_right,
                          static_cast<layout::Rule>(m_rightRule->currentIndex()));
    m_other->setToolTip(m_right ? m_session.catalog().placeOf(*m_right).toHtmlEscaped()
                                : QString());
    m_summary->setText(m_comparison.summary());
    m_table->scrollTo(m_comparison.firstMoved());
}

} // namespace opwright::views

#include "moc_compare_pane.cpp"
