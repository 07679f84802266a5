#pragma once

#include "model/tiling/timeline_model.h"
#include "views/tiling/explorer_tab.h"
#include "views/tiling/report_view.h"

#include <QCoreApplication>

namespace opwright::views {

/// One core's copies and computation, by pipe and in the order of what waits for what.
class TimelineTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::TimelineTab)

public:
    TimelineTab(const model::Explorer& explorer, model::Activity& activity,
                const PlaceOpener& openPlace);

    bool applies() const override;

protected:
    void setInSight(bool inSight) override { m_model.setActive(inSight); }

private:
    const model::Explorer& m_explorer;
    model::TimelineModel& m_model;
};

} // namespace opwright::views
