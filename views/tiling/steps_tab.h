#pragma once

#include "model/tiling/advice_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// The calculation line by line, with the line that limited the tile picked out.
class StepsTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::StepsTab)

public:
    explicit StepsTab(const model::AdviceModel& advice);

    bool applies() const override { return m_advice.hasAdviser(); }
    TabPicture picture() override { return m_report->picture(); }

private:
    QString html() const;
    QString rowHtml(const tiling::Calculation::Line& line, bool odd) const;

    const model::AdviceModel& m_advice;
    ReportView* m_report;
};

} // namespace opwright::views
