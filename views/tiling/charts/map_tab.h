#pragma once

#include "views/tiling/axis_editor.h"
#include "views/tiling/charts/heat_map.h"
#include "views/tiling/explorer_tab.h"

class QCheckBox;

namespace opwright::views {

/// The heat map, below the choice of its measure and its two ranges.
class MapTab : public ExplorerTab
{
    Q_OBJECT

public:
    explicit MapTab(model::Explorer& explorer);

    TabPicture picture() override { return pictureOf(*m_map); }
    model::SweepModel* sweep() override { return &m_explorer.map(); }

Q_SIGNALS:
    /// With a range that is being typed.
    void problemChanged(const QString& problem);

protected:
    void setInSight(bool inSight) override { m_explorer.map().setActive(inSight); }

private:
    using Side = tiling::Axis tiling::MapSettings::*;

    AxisEditor* makeEditor(const QString& name, Side side);
    void change(const std::function<void(tiling::MapSettings&)>& edit);
    void refresh();

    model::Explorer& m_explorer;
    AxisEditor* m_x;
    AxisEditor* m_y;
    QComboBox* m_measure;
    QCheckBox* m_logColours;
    HeatMap* m_map;
};

} // namespace opwright::views
