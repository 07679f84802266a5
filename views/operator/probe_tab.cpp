#include "views/operator/probe_tab.h"

#include "model/common/strings.h"
#include "tiling/case_text.h"
#include "views/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>

namespace opwright::views {

ProbeTab::ProbeTab(model::Workspace& workspace, model::OperatorModel& operators,
                   model::Explorer& explorer, PlaceOpener openPlace)
    : ExplorerTab("probe", tr("Probe"))
    , m_explorer(explorer)
    , m_probe(new model::ProbeModel(workspace, operators, explorer, this))
    , m_summary(makeTextLabel("probeSummary"))
    , m_advice(makeTextLabel("probeAdvice"))
    , m_openPlace(std::move(openPlace))
{
    auto* table = new QTableView;
    table->setObjectName(QStringLiteral("probeFindings"));
    table->setAccessibleName(tr("Findings"));
    table->setModel(m_probe);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->setHighlightSections(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(model::ProbeModel::FaultColumn,
                                                    QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_summary);
    layout->addWidget(table, 2);
    layout->addWidget(m_advice);

    whenChosen(*table, [this](const QModelIndex& index) { choose(index); });
    connect(m_probe, &model::ProbeModel::summaryChanged, this, &ProbeTab::showSummary);
    showSummary();
}

void ProbeTab::run()
{
    m_probe->run();
    m_explorer.setView(objectName());
}

void ProbeTab::choose(const QModelIndex& index)
{
    const tiling::Hazard& hazard = m_probe->finding(index.row()).hazard;
    m_advice->setText(
        tr("Smallest case: %1")
            .arg(model::toQString(tiling::inputsText(m_probe->finding(index.row()).request)))
        + u'\n' + model::toQString(hazard.advice));
    m_advice->show();
    if (hazard.finding.range)
        m_openPlace(model::toQString(hazard.finding.file()), hazard.finding.begin().line);
    m_probe->load(index.row());
}

void ProbeTab::showSummary()
{
    m_summary->setText(
        m_probe->summary().isEmpty()
            ? tr("Press Probe to try empty, scalar, unaligned and huge tensors in every dtype.")
            : m_probe->summary());
    m_advice->hide();
}

} // namespace opwright::views
