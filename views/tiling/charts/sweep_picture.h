#pragma once

#include "model/tiling/explorer.h"
#include "views/tiling/charts/line_canvas.h"

#include <QCoreApplication>

namespace opwright::views {

/// One sweep laid out for one size and zoom: a panel for each measure, and below them a lane for
/// each hazard of the current line.
class SweepPicture
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SweepPicture)

public:
    struct Point
    {
        std::size_t line = 0;
        std::size_t index = 0;
    };

    /// The explorer's chart has a plot. `zoom` is the stretch of the axis to show, if not all.
    SweepPicture(model::Explorer& explorer, const QWidget& widget,
                 const std::optional<tiling::Bounds>& zoom);

    const tiling::Sweep& sweep() const { return m_plot->sweep(); }
    std::span<const LineCanvas::Panel> panels() const { return m_panels; }
    /// From the top of the first panel to the bottom of the last.
    PlotArea whole() const;
    /// The case nearest to a place in `whole`.
    Point pointAt(QPointF place) const;

    void paintBehind(QPainter& painter) const;
    void paintBefore(QPainter& painter) const;
    void paintReadout(QPainter& painter, QPointF pointer) const;

private:
    struct Lane
    {
        tiling::HazardRule rule;
        tiling::HazardMask bit = 0;
    };

    struct Label
    {
        double y = 0;
        QString text;
        QColor colour;
        bool bold = false;
    };

    /// Where height is short, it leaves out the lanes of notes and then of warnings.
    void findLanes();
    /// The height of a panel with its title.
    double panelPitch() const;
    /// The room for the names of lines and lanes.
    int labelWidth() const;
    void layOut(tiling::Scale x);
    void addCurves(std::size_t measure);
    void spreadLabels();
    QColor lineColour(std::size_t line) const;
    QRectF band(const tiling::HazardSpan& span, const QRectF& within) const;
    void paintShading(QPainter& painter) const;
    void paintLanes(QPainter& painter) const;
    void paintLineLabels(QPainter& painter, std::size_t measure) const;

    const model::Explorer& m_explorer;
    const QWidget& m_widget;
    QFont m_font;
    int m_lineHeight;
    std::shared_ptr<const tiling::Plot> m_plot;
    std::shared_ptr<const tiling::Plot> m_ghost;
    std::optional<std::size_t> m_currentLine;
    std::vector<Lane> m_lanes;
    std::vector<LineCanvas::Panel> m_panels;
    /// For each line.
    std::vector<std::vector<tiling::HazardSpan>> m_spans;
    /// For each panel, at the right end of each curve.
    std::vector<std::vector<Label>> m_labels;
};

} // namespace opwright::views
