#pragma once

#include "model/tiling/advice_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// Each hazard with its place and what to change; then what the function's adviser suggests.
class AdviceTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::AdviceTab)

public:
    AdviceTab(model::AdviceModel& advice, const PlaceOpener& openPlace);

    TabPicture picture() override { return m_report->picture(); }

protected:
    void setInSight(bool inSight) override { m_advice.setVerifying(inSight); }

private:
    QString html() const;
    QString hazardsHtml() const;
    QString hazardHtml(const tiling::Hazard& hazard) const;
    QString suggestionHtml() const;
    QString verificationHtml() const;

    model::AdviceModel& m_advice;
    ReportView* m_report;
};

} // namespace opwright::views
