#include "views/tiling/charts/sweep_layout.h"

#include "model/common/strings.h"

#include <cmath>

namespace opwright::views {

namespace {

/// The order in which dtypes take the series colours, the same for every operator.
constexpr std::array colouredDtypes{Dtype::Float32, Dtype::Float16, Dtype::Int32,    Dtype::Int16,
                                    Dtype::Int8,    Dtype::UInt8,   Dtype::BFloat16, Dtype::Int64};
/// The height, in lines of text, below which a panel is hard to read.
constexpr double leastPanelLines = 5.5;

} // namespace

using model::toQString;

SweepLayout::SweepLayout(model::Explorer& explorer, const QWidget& widget,
                         const std::optional<tiling::Bounds>& zoom)
    : m_explorer(explorer)
    , m_widget(widget)
    , m_font(scaledFont(widget.font(), 0.9))
    , m_lineHeight(QFontMetrics(m_font).height())
    , m_plot(explorer.chart().plot())
    , m_currentLine(sweep().lineOf(explorer.request()))
    , m_ghost(explorer.ghost().plot())
    , m_hazards(*m_plot, m_currentLine.value_or(0))
{
    if (m_ghost
        && (m_ghost->sweep().spec.axes != sweep().spec.axes
            || m_ghost->sweep().spec.measures != sweep().spec.measures))
        m_ghost = nullptr;
    if (m_ghost)
        m_ghostLine = m_ghost->sweep().lineOf(explorer.ghost().spec().base).value_or(0);
    while (panelPitch() < leastPanelLines * m_lineHeight && m_hazards.dropMildestLane()) {
    }

    const tiling::Axis& axis = sweep().spec.axes.front();
    const tiling::Scale all = tiling::axisScale(axis, explorer.session().chart.logX, 1);
    layOut(zoom ? tiling::zoomedScale(all, axis, zoom->low, zoom->high) : all);
    for (std::size_t measure = 0; measure < m_panels.size(); ++measure)
        addCurves(measure);
    m_labels.spread(m_panels, m_lineHeight);
    m_hazards.setView(m_panels.front().area.x);
}

double SweepLayout::panelPitch() const
{
    const double footer = (2.6 + m_hazards.height()) * m_lineHeight;
    return (m_widget.height() - footer) / static_cast<double>(sweep().measures.size());
}

int SweepLayout::labelWidth() const
{
    // Of all rules and not just those in sight, or the charts would jump as the case changes.
    int widest = 0;
    for (const tiling::HazardRule& rule : sweep().function->description().rules)
        widest = std::max(widest, QFontMetrics(m_font).horizontalAdvance(toQString(rule.rule)));
    const QFontMetrics bold(scaledFont(m_font, 1, true));
    for (const tiling::Series& series : sweep().series)
        widest = std::max(widest, bold.horizontalAdvance(toQString(series.line.label)));
    return std::min(widest + 14, m_widget.width() / 4);
}

tiling::Scale SweepLayout::scaleOf(std::size_t measure, const tiling::Scale& x, int pixels) const
{
    const tiling::Categories ghostly = m_ghost ? m_ghost->categories(measure) : nullptr;
    if (const tiling::Categories& own = m_plot->categories(measure))
        return tiling::categoryScale(tiling::united(own, ghostly), pixels);

    const tiling::Axis& axis = sweep().spec.axes.front();
    const auto first = static_cast<std::size_t>(axis.nearest(x.from));
    const auto end = static_cast<std::size_t>(axis.nearest(x.to)) + 1;
    tiling::Bounds bounds;
    for (std::size_t line = 0; line < sweep().series.size(); ++line)
        bounds |= m_plot->values(line, measure).over(first, end);
    if (m_ghost && !ghostly)
        bounds |= m_ghost->values(m_ghostLine, measure).over(first, end);
    if (sweep().measures[measure].limit > 0)
        bounds |= sweep().measures[measure].limit;
    return tiling::valueScale(bounds, m_explorer.session().chart.logY, pixels);
}

void SweepLayout::layOut(const tiling::Scale& x)
{
    const QFontMetrics metrics(m_font);
    const double pitch = panelPitch();
    const double height = std::max(pitch - 1.5 * m_lineHeight, 1.0);
    int left = 0;
    for (std::size_t measure = 0; measure < sweep().measures.size(); ++measure) {
        const tiling::Scale y = scaleOf(measure, x, qRound(height));
        left = std::max(left, yTickWidth(metrics, y, sweep().measures[measure].unit));
        m_panels.push_back(
            {{{0, static_cast<double>(measure + 1) * pitch - height, 0, height}, x, y}, {}});
    }
    left = std::max(left + 4, 3 * m_lineHeight);
    const int width = std::max(m_widget.width() - left - labelWidth(), 1);
    for (LineCanvas::Panel& panel : m_panels) {
        panel.area.box.setLeft(left);
        panel.area.box.setWidth(width);
        panel.area.x.pixels = width;
    }
}

void SweepLayout::addCurves(std::size_t measure)
{
    LineCanvas::Panel& panel = m_panels[measure];
    const auto add = [&](const tiling::Plot& plot, std::size_t line, const QString& name,
                         const QPen& pen, bool bold) {
        panel.curves.push_back({plot.curveOn(line, measure, panel.area.x, panel.area.y), pen});
        if (const auto& pieces = panel.curves.back().pieces; !pieces.empty())
            m_labels.add(measure,
                         {panel.area.top(pieces.back().back().y), name, pen.color(), bold});
    };
    const auto addLine = [&](std::size_t line, bool current) {
        add(*m_plot, line, toQString(sweep().series[line].line.label),
            QPen(lineColour(line), current ? 2.2 : 1.2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin),
            current);
    };
    for (std::size_t line = 0; line < sweep().series.size(); ++line) {
        if (line != m_currentLine)
            addLine(line, false);
    }
    if (m_ghost)
        add(*m_ghost, m_ghostLine,
            m_explorer.session().pinned ? tr("pinned case") : tr("last build"),
            QPen(mutedColour(m_widget.palette()), 1.5, Qt::DashLine), false);
    if (m_currentLine)
        addLine(*m_currentLine, true);
}

QColor SweepLayout::lineColour(std::size_t line) const
{
    const tiling::Lines::By by = sweep().spec.lines.by;
    const std::vector<tiling::Tensor>& inputs = sweep().series[line].line.request.inputs;
    auto index = static_cast<int>(line);
    if ((by == tiling::Lines::By::Dtype || by == tiling::Lines::By::Nothing) && !inputs.empty()) {
        const auto* const known = std::ranges::find(colouredDtypes, inputs.front().dtype);
        index = known != colouredDtypes.end() ? static_cast<int>(known - colouredDtypes.begin())
                                              : static_cast<int>(inputs.front().dtype);
    }
    return seriesColour(index, m_widget.palette());
}

PlotArea SweepLayout::whole() const
{
    PlotArea area = m_panels.front().area;
    area.box.setBottom(m_panels.back().area.box.bottom());
    return area;
}

SweepLayout::Point SweepLayout::pointAt(QPointF place) const
{
    std::size_t measure = 0;
    while (measure + 1 < m_panels.size() && place.y() > m_panels[measure].area.box.bottom())
        ++measure;
    const PlotArea& area = m_panels[measure].area;
    const auto index =
        static_cast<std::size_t>(sweep().spec.axes.front().nearest(area.xAt(place.x())));
    const auto distance = [&](std::size_t line) {
        const double value =
            area.y.placeOf(sweep().series[line].value(measure, m_plot->caseDrawnAt(line, index)));
        return std::isnan(value) ? HUGE_VAL : std::abs(area.top(value) - place.y());
    };
    // Another line has to be pointed at; a click into the open keeps the current one.
    std::size_t nearest = m_currentLine.value_or(0);
    for (std::size_t line = 0; line < sweep().series.size(); ++line) {
        if (distance(line) < std::min<double>(distance(nearest) - 1, m_lineHeight))
            nearest = line;
    }
    return {nearest, m_plot->caseDrawnAt(nearest, index)};
}

} // namespace opwright::views
