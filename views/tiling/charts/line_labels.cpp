#include "views/tiling/charts/line_labels.h"

#include <ranges>

namespace opwright::views {

namespace {

constexpr double labelLines = 0.85;

/// Downwards, and then back into the box.
void spreadWithin(std::vector<LineLabels::Label>& labels, const QRectF& box, double lineHeight)
{
    const double spacing = lineHeight * labelLines;
    std::ranges::stable_sort(labels, {}, &LineLabels::Label::y);
    double limit = box.top() - lineHeight / 2;
    for (LineLabels::Label& label : labels)
        limit = (label.y = std::max(label.y, limit)) + spacing;
    limit = box.bottom();
    for (LineLabels::Label& label : std::views::reverse(labels))
        limit = (label.y = std::min(label.y, limit)) - spacing;
}

} // namespace

void LineLabels::add(std::size_t panel, Label label)
{
    m_labels.resize(std::max(m_labels.size(), panel + 1));
    m_labels[panel].push_back(std::move(label));
}

void LineLabels::spread(std::span<const LineCanvas::Panel> panels, double lineHeight)
{
    m_labels.resize(panels.size());
    const QRectF& first = panels.front().area.box;
    // Too many for one panel, the first panel's labels run down beside all of them.
    if (static_cast<double>(m_labels.front().size()) * labelLines * lineHeight > first.bottom()) {
        m_labels.resize(1);
        spreadWithin(m_labels.front(), first | panels.back().area.box, lineHeight);
        return;
    }
    for (std::size_t panel = 0; panel < panels.size(); ++panel)
        spreadWithin(m_labels[panel], panels[panel].area.box, lineHeight);
}

void LineLabels::paint(QPainter& painter, double left, double right, const QPalette& palette) const
{
    const QFont plain = painter.font();
    const double line = painter.fontMetrics().height();
    for (const Label& label : std::views::join(m_labels)) {
        painter.setFont(scaledFont(plain, 1, label.bold));
        drawLabel(painter, {left, label.y - line / 2, right - left, line}, Qt::AlignLeft,
                  label.text, blend(label.colour, palette.text().color(), 0.85));
    }
    painter.setFont(plain);
}

} // namespace opwright::views
