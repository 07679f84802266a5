#pragma once

#include "model/tiling/explorer.h"
#include "views/tiling/charts/hazard_bands.h"
#include "views/tiling/charts/line_labels.h"

#include <QCoreApplication>

namespace opwright::views {

/// Where the parts of one sweep lie, for one size and zoom: a panel of curves for each measure,
/// their labels, and the hazards.
class SweepLayout
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SweepLayout)

public:
    struct Point
    {
        std::size_t line = 0;
        std::size_t index = 0;
    };

    /// The explorer's chart has a plot. `zoom` is the stretch of the axis to show, if not all.
    SweepLayout(model::Explorer& explorer, const QWidget& widget,
                const std::optional<tiling::Bounds>& zoom);

    const tiling::Sweep& sweep() const { return m_plot->sweep(); }
    const QFont& font() const { return m_font; }
    std::span<const LineCanvas::Panel> panels() const { return m_panels; }
    const HazardBands& hazards() const { return m_hazards; }
    const LineLabels& labels() const { return m_labels; }
    /// The line that the current case lies on.
    std::optional<std::size_t> currentLine() const { return m_currentLine; }
    QColor lineColour(std::size_t line) const;

    /// From the top of the first panel to the bottom of the last.
    PlotArea whole() const;
    /// The case nearest to a place in `whole`.
    Point pointAt(QPointF place) const;

private:
    /// The height of a panel with its title.
    double panelPitch() const;
    /// The room for the names of lines and lanes.
    int labelWidth() const;
    tiling::Scale scaleOf(std::size_t measure, const tiling::Scale& x, int pixels) const;
    void layOut(const tiling::Scale& x);
    void addCurves(std::size_t measure);

    const model::Explorer& m_explorer;
    const QWidget& m_widget;
    QFont m_font;
    int m_lineHeight;
    std::shared_ptr<const tiling::Plot> m_plot;
    std::optional<std::size_t> m_currentLine;
    std::shared_ptr<const tiling::Plot> m_ghost;
    std::size_t m_ghostLine = 0;
    HazardBands m_hazards;
    std::vector<LineCanvas::Panel> m_panels;
    LineLabels m_labels;
};

} // namespace opwright::views
