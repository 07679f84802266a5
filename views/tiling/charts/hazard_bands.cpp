#include "views/tiling/charts/hazard_bands.h"

#include "model/common/strings.h"

#include <QMap>

namespace opwright::views {

using model::toQString;

namespace {

constexpr double laneLines = 0.9;

QRectF bandOf(const tiling::HazardSpan& span, const PlotArea& area, const QRectF& within)
{
    const double left = area.left(span.from);
    return {left, within.top(), std::max(area.left(span.to) - left, 1.5), within.height()};
}

} // namespace

HazardBands::HazardBands(const tiling::Plot& plot, std::size_t currentLine)
    : m_plot(plot)
    , m_currentLine(currentLine)
{
    const tiling::HazardMask found = plot.hazards(currentLine).over(0, plot.sweep().size());
    for (tiling::HazardMask bit = 1; bit != 0; bit <<= 1U) {
        for (tiling::HazardRule& rule : tiling::rulesIn(description(), found & bit))
            m_lanes.push_back({std::move(rule), bit});
    }
    std::ranges::stable_sort(m_lanes, {}, [](const Lane& lane) { return lane.rule.severity; });
}

const tiling::Description& HazardBands::description() const
{
    return m_plot.sweep().function->description();
}

double HazardBands::height() const
{
    return laneLines * static_cast<double>(m_lanes.size());
}

bool HazardBands::dropMildestLane()
{
    if (m_lanes.empty() || m_lanes.back().rule.severity == Severity::Error)
        return false;
    m_lanes.pop_back();
    return true;
}

void HazardBands::setView(const tiling::Scale& x)
{
    m_spans.clear();
    for (std::size_t line = 0; line < m_plot.sweep().series.size(); ++line)
        m_spans.push_back(m_plot.hazardSpans(line, x));
}

QStringList HazardBands::errorCaptions() const
{
    const tiling::HazardMask errors = tiling::maskOf(description(), Severity::Error);
    QMap<QString, QStringList> linesByRule;
    for (std::size_t line = 0; line < m_spans.size(); ++line) {
        tiling::HazardMask found = 0;
        for (const tiling::HazardSpan& span : m_spans[line])
            found |= span.hazards & errors;
        for (const tiling::HazardRule& rule : tiling::rulesIn(description(), found))
            linesByRule[toQString(rule.rule)].append(
                toQString(m_plot.sweep().series[line].line.label));
    }
    QStringList captions;
    for (auto rule = linesByRule.cbegin(); rule != linesByRule.cend(); ++rule)
        captions.append(
            std::ssize(m_spans) == rule->size()
                ? rule.key()
                : QStringLiteral("%1 (%2)").arg(rule.key(), rule->join(QStringLiteral(", "))));
    return captions;
}

void HazardBands::paintShading(QPainter& painter, std::span<const LineCanvas::Panel> panels,
                               const QPalette& palette) const
{
    const auto shade = [&](const std::vector<tiling::HazardSpan>& spans, Severity severity) {
        const QColor tint = blend(severityColour(severity, palette), palette.base().color(),
                                  severity == Severity::Error ? 0.11 : 0.09);
        for (const tiling::HazardSpan& span :
             spansWith(spans, tiling::maskOf(description(), severity))) {
            for (const LineCanvas::Panel& panel : panels)
                painter.fillRect(bandOf(span, panel.area, panel.area.box), tint);
        }
    };
    shade(m_spans[m_currentLine], Severity::Warning);

    // An error is shaded whichever line has it, and the caption says which.
    std::vector<tiling::HazardSpan> everywhere;
    for (const std::vector<tiling::HazardSpan>& spans : m_spans)
        everywhere.insert(everywhere.end(), spans.begin(), spans.end());
    shade(everywhere, Severity::Error);

    const QRectF& top = panels.front().area.box;
    const double line = painter.fontMetrics().height();
    if (const QStringList captions = errorCaptions(); !captions.isEmpty())
        drawLabel(painter,
                  {top.left() + top.width() * 0.3, top.top() - line - 1, top.width() * 0.7, line},
                  Qt::AlignRight, tr("Shaded red: %1").arg(captions.join(QStringLiteral(", "))),
                  severityColour(Severity::Error, palette));
}

void HazardBands::paintLanes(QPainter& painter, const PlotArea& last, double right,
                             const QPalette& palette) const
{
    const double line = painter.fontMetrics().height();
    QRectF row(last.box.left(), last.box.bottom() + 1.35 * line, last.box.width(),
               laneLines * line);
    for (const Lane& lane : m_lanes) {
        const QColor colour = severityColour(lane.rule.severity, palette);
        const QRectF track = row.adjusted(0, row.height() * 0.3, 0, -row.height() * 0.3);
        painter.fillRect(track, palette.alternateBase());
        for (const tiling::HazardSpan& span : spansWith(m_spans[m_currentLine], lane.bit))
            painter.fillRect(bandOf(span, last, track), blend(colour, palette.base().color(), 0.7));
        drawLabel(painter, {row.right() + 6, row.top(), right - row.right() - 6, row.height()},
                  Qt::AlignLeft, toQString(lane.rule.rule), colour);
        row.translate(0, row.height());
    }
}

} // namespace opwright::views
