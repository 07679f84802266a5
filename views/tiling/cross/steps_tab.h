#pragma once

#include "views/tiling/cross/cross_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// The calculation line by line, with the line that limited the tile picked out.
class StepsTab : public CrossTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::StepsTab)

public:
    explicit StepsTab(model::CrossModel& model);

    TabPicture picture() override { return m_report->picture(); }

private:
    QString html() const;
    QString rowHtml(const tiling::cross::Step& step, bool odd) const;

    ReportView* m_report;
};

} // namespace opwright::views
