#pragma once

#include "model/tiling/cross_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// Each hazard with what to change; for Cross also a suggested plan and the simulator's verdict.
class AdviceTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::AdviceTab)

public:
    AdviceTab(const model::Explorer& explorer, model::CrossModel& cross);

    TabPicture picture() override { return m_report->picture(); }

protected:
    void setInSight(bool inSight) override { m_cross.setSimulating(inSight); }

private:
    QString html() const;
    QString hazardsHtml() const;
    QString suggestionHtml() const;
    QString simulationHtml() const;

    const model::Explorer& m_explorer;
    model::CrossModel& m_cross;
    ReportView* m_report;
};

} // namespace opwright::views
