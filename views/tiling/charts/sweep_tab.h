#pragma once

#include "views/tiling/charts/sweep_chart.h"
#include "views/tiling/explorer_tab.h"

class QCheckBox;
class QMenu;

namespace opwright::views {

/// The charts, below a row that chooses their measures and axes.
class SweepTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SweepTab)

public:
    explicit SweepTab(model::Explorer& explorer);

    TabPicture picture() override { return pictureOf(*m_chart); }
    bool showsPinned() const override { return true; }
    model::SweepModel* sweep() override { return &m_explorer.chart(); }

protected:
    void setInSight(bool inSight) override;

private:
    QCheckBox* makeSwitch(const QString& name, const QString& text,
                          bool tiling::ChartSettings::* setting);
    void fillMeasureMenu(QMenu& menu);

    model::Explorer& m_explorer;
    SweepChart* m_chart;
};

} // namespace opwright::views
