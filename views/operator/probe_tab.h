#pragma once

#include "model/operator/probe_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

class QLabel;

namespace opwright::views {

/// The probe's findings. Choosing one loads its case, and shows its line and what to do.
class ProbeTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::ProbeTab)

public:
    ProbeTab(model::Workspace& workspace, model::OperatorModel& operators,
             model::Explorer& explorer, PlaceOpener openPlace);

    bool applies() const override { return !m_explorer.description().folder.empty(); }

    /// Probes, and comes to the front.
    void run();

private:
    void choose(const QModelIndex& index);
    void showSummary();

    model::Explorer& m_explorer;
    model::ProbeModel* m_probe;
    QLabel* m_summary;
    QLabel* m_advice;
    PlaceOpener m_openPlace;
};

} // namespace opwright::views
