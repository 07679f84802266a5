#include "views/operator/case_tab.h"

#include "core/text.h"
#include "model/common/strings.h"
#include "model/tiling/number_text.h"
#include "tiling/attribute_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/tiling/report_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

namespace opwright::views {

using model::toQString;

CaseTab::CaseTab(model::Explorer& explorer)
    : ExplorerTab("case", tr("Case"))
    , m_explorer(explorer)

    , m_tensors(new model::TensorsModel(explorer, this))
    , m_problem(makeTextLabel("tensorProblem"))
{
    m_problem->hide();

    auto* results = new QVBoxLayout;
    for (ReportView* report :
         {new ReportView(QStringLiteral("tilingFields"), tr("Tiling struct"),
                         [this] { return fieldsHtml(); }),
          new ReportView(QStringLiteral("operatorLog"), tr("Log"), [this] { return logHtml(); })}) {
        results->addWidget(report, results->isEmpty() ? 3 : 2);
        connect(&explorer, &model::Explorer::planChanged, report, &ReportView::rewrite);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(makeTable(), 2);
    layout->addWidget(m_problem);
    layout->addLayout(makeButtons());
    layout->addLayout(results, 3);

    connect(m_tensors, &model::TensorsModel::refused, this, [this](const QString& reason) {
        m_problem->setText(reason);
        m_problem->setVisible(!reason.isEmpty());
    });
}

QWidget* CaseTab::makeTable()
{
    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("tensors"));
    table->setAccessibleName(tr("Inputs and outputs"));
    table->setModel(m_tensors);
    table->setEditTriggers(QAbstractItemView::AllEditTriggers ^ QAbstractItemView::CurrentChanged);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultSectionSize(3 * fontMetrics().height());
    table->horizontalHeader()->setHighlightSections(false);

    // The room that few tensors leave goes to the struct's fields.
    const auto fit = [table] {
        table->setMaximumHeight(table->horizontalHeader()->sizeHint().height()
                                + table->verticalHeader()->length() + 2 * table->frameWidth()
                                + table->horizontalScrollBar()->sizeHint().height());
    };
    connect(m_tensors, &QAbstractItemModel::modelReset, table, fit);
    connect(m_tensors, &QAbstractItemModel::dataChanged, table, fit);
    return table;
}

QLayout* CaseTab::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, auto act) {
        auto* button = new QPushButton(text);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(text) + fontMetrics().height());
        button->setObjectName(QString::fromLatin1(name));
        connect(button, &QPushButton::clicked, m_tensors, act);
        row->addWidget(button);
        return button;
    };
    addButton("addInput", tr("+ Input"), &model::TensorsModel::addInput)
        ->setToolTip(tr("Add an input after the last"));
    addButton("removeInput", tr("− Input"), &model::TensorsModel::removeInput)
        ->setToolTip(tr("Leave out the last input"));
    row->addStretch();

    auto* name = new QLineEdit;
    name->setObjectName(QStringLiteral("newAttribute"));
    name->setAccessibleName(tr("Name of a new attribute"));
    name->setPlaceholderText(tr("New attribute"));
    auto* type = new QComboBox;
    type->setAccessibleName(tr("Type of a new attribute"));
    for (const std::string_view typeName : tiling::attributeTypes)
        type->addItem(model::toQString(typeName));
    type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    type->setMinimumContentsLength(3);
    row->addWidget(name);
    row->addWidget(type);
    const QPushButton* add = addButton("addAttribute", tr("Add"), [this, name, type] {
        if (m_tensors->addAttribute(name->text(), type->currentText()))
            name->clear();
    });
    connect(name, &QLineEdit::returnPressed, add, &QPushButton::click);
    return row;
}

QString CaseTab::fieldsHtml() const
{
    const Result<tiling::Plan>& plan = m_explorer.plan();
    if (!plan)
        return toQString(plan.error().message).toHtmlEscaped();
    if (!plan->ok)
        return plan->fault.empty()
            ? tr("The tiling function refuses this case.")
            : colouredHtml(toQString(plan->fault), severityColour(Severity::Error, palette()));
    QString rows;
    for (const tiling::DataField& field : m_explorer.result().dataRows()) {
        if (!field.name.empty())
            rows += QStringLiteral("<tr><td>%1</td><td align=right>%2</td></tr>")
                        .arg(toQString(field.name).toHtmlEscaped(),
                             model::valueText(tiling::Measure::Unit::Count, field.value));
    }
    if (rows.isEmpty())
        return tr(
            "No fields are known for the tiling data of this case. Its bytes are under Data.");
    return QStringLiteral("<b>%1</b><table width='100%'>%2</table>").arg(tr("Tiling struct"), rows);
}

QString CaseTab::logHtml() const
{
    const std::vector<std::string> log = m_explorer.result().log();
    const QString lines = !log.empty()
        ? toQString(joined(log, "\n")).toHtmlEscaped()
        : colouredHtml(tr("Nothing was logged for this case."), mutedColour(palette()));
    return QStringLiteral("<b>%1</b><div style='white-space:pre-wrap'>%2</div>")
        .arg(tr("Log"), lines);
}

} // namespace opwright::views
