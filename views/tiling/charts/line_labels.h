#pragma once

#include "views/tiling/charts/line_canvas.h"

namespace opwright::views {

/// The names of a chart's lines, to the right of the panels where each line ends.
class LineLabels
{
public:
    struct Label
    {
        double y = 0;
        QString text;
        QColor colour;
        bool bold = false;
    };

    void add(std::size_t panel, Label label);
    /// Moves those apart that would overlap.
    void spread(std::span<const LineCanvas::Panel> panels, double lineHeight);
    /// Between `left` and `right`, in the painter's font.
    void paint(QPainter& painter, double left, double right, const QPalette& palette) const;

private:
    /// For each panel.
    std::vector<std::vector<Label>> m_labels;
};

} // namespace opwright::views
