#include "views/operator/tests_tab.h"

#include "model/common/strings.h"
#include "views/common/dialogs.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace opwright::views {

using model::toQString;

TestsTab::TestsTab(model::Workspace& workspace, const model::OperatorModel& operators,
                   model::Explorer& explorer, const PlaceOpener& openPlace)
    : ExplorerTab("tests", tr("Tests"))
    , m_explorer(explorer)
    , m_tests(new model::UnitTestsModel(workspace.activity(), operators, explorer, this))
{
    QLabel* summary = makeTextLabel("testsSummary");
    auto* copy = new QPushButton(tr("Copy case as test"));
    copy->setObjectName(QStringLiteral("copyAsTest"));
    copy->setToolTip(tr("Copy the current case as a unit test that expects its present result"));
    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("unitTests"));
    table->setAccessibleName(tr("The cases of the unit tests"));
    table->setModel(m_tests);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setTextElideMode(Qt::ElideMiddle);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(model::UnitTestsModel::ResultColumn,
                                                    QHeaderView::ResizeToContents);
    auto* report = new ReportView(QStringLiteral("testReport"), tr("Expected and actual results"),
                                  [this] { return html(); });
    report->openPlacesWith(openPlace);

    auto* top = new QHBoxLayout;
    top->addWidget(summary, 1);
    top->addWidget(copy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(top);
    layout->addWidget(table, 2);
    layout->addWidget(report, 3);

    whenChosen(*table, [this](const QModelIndex& index) { m_tests->load(index.row()); });
    connect(copy, &QPushButton::clicked, this, [this, &workspace] {
        showAnyError(this, m_tests->caseAsTest().map([&](const std::string& text) {
            QApplication::clipboard()->setText(toQString(text));
            workspace.tell(tr("The case was copied as a unit test."));
        }));
    });
    const auto refresh = [=, this] {
        summary->setText(m_tests->summary());
        table->setVisible(m_tests->rowCount() > 0);
        if (const int row = m_tests->loadedRow(); row >= 0)
            table->selectRow(row);
        else
            table->clearSelection();
        report->rewrite();
    };
    connect(m_tests, &model::UnitTestsModel::changed, this, refresh);
    connect(&explorer, &model::Explorer::sessionChanged, this, refresh);
}

QString TestsTab::html() const
{
    if (const int row = m_tests->loadedRow(); row >= 0)
        return testHtml(m_tests->test(row));
    QString html = colouredHtml(
        m_tests->rowCount() > 0
            ? tr("The current case is not one of these.")
            : tr("Tests are found in the operator's tests folder, if they use TilingContextPara."),
        mutedColour(palette()));
    for (const Diagnostic& finding : m_tests->unread())
        html += QStringLiteral("<p>%1 %2</p>")
                    .arg(placeHtml(toQString(finding.file()), std::max(finding.begin().line, 1)),
                         toQString(finding.message).toHtmlEscaped());
    return html;
}

QString TestsTab::testHtml(const model::UnitTestsModel::Test& test) const
{
    const QString heading = QStringLiteral("<b>%1</b> %2")
                                .arg(toQString(test.recorded.test).toHtmlEscaped(),
                                     placeHtml(toQString(test.recorded.file), test.recorded.line));
    if (!test.obstacle.empty())
        return heading + QStringLiteral("<p>%1</p>").arg(toQString(test.obstacle).toHtmlEscaped());
    // What differs comes first, since a struct can have hundreds of fields.
    std::vector<runner::ExpectedField> expectations = test.expectations;
    std::ranges::stable_partition(expectations, std::not_fn(&runner::ExpectedField::same));
    QList<QStringList> rows{{QString(), tr("Expected"), tr("Actual")}};
    for (const runner::ExpectedField& each : expectations)
        rows.append(
            {(each.same() ? QStringLiteral("✓ ") : QStringLiteral("✗ ")) + toQString(each.field),
             toQString(each.expected), toQString(each.actual)});
    return heading + tableHtml(rows, palette());
}

} // namespace opwright::views
