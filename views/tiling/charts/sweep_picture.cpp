#include "views/tiling/charts/sweep_picture.h"

#include "model/common/strings.h"

#include <cmath>
#include <ranges>

namespace opwright::views {

namespace {

/// The order in which dtypes take the series colours, the same for every operator.
constexpr std::array colouredDtypes{Dtype::Float32, Dtype::Float16, Dtype::Int32,    Dtype::Int16,
                                    Dtype::Int8,    Dtype::UInt8,   Dtype::BFloat16, Dtype::Int64};
/// The height, in lines of text, below which a panel is hard to read.
constexpr double leastPanelLines = 5.5;

} // namespace

using model::toQString;

SweepPicture::SweepPicture(model::Explorer& explorer, const QWidget& widget,
                           const std::optional<tiling::Bounds>& zoom)
    : m_explorer(explorer)
    , m_widget(widget)
    , m_font(scaledFont(widget.font(), 0.9))
    , m_lineHeight(QFontMetrics(m_font).height())
    , m_plot(explorer.chart().plot())
    , m_ghost(explorer.ghost().plot())
    , m_currentLine(sweep().lineOf(explorer.request()))
{
    if (m_ghost
        && (m_ghost->sweep().spec.axes != sweep().spec.axes
            || m_ghost->sweep().spec.measures != sweep().spec.measures))
        m_ghost = nullptr;
    const tiling::Axis& axis = sweep().spec.axes.front();
    const tiling::Scale all = tiling::axisScale(axis, explorer.session().chart.logX, 1);
    findLanes();
    layOut(zoom ? tiling::zoomedScale(all, axis, zoom->low, zoom->high) : all);
    for (std::size_t measure = 0; measure < m_panels.size(); ++measure)
        addCurves(measure);
    spreadLabels();
    for (std::size_t line = 0; line < sweep().series.size(); ++line)
        m_spans.push_back(m_plot->hazardSpans(line, m_panels.front().area.x));
}

void SweepPicture::findLanes()
{
    const tiling::HazardMask found =
        m_plot->hazards(m_currentLine.value_or(0)).over(0, sweep().size());
    for (unsigned bit = 1; bit <= tiling::noPlanBit; bit <<= 1U) {
        const auto mask = static_cast<tiling::HazardMask>(found & bit);
        for (tiling::HazardRule& rule : tiling::rulesIn(sweep().function->description(), mask))
            m_lanes.push_back({std::move(rule), mask});
    }
    std::ranges::stable_sort(m_lanes, {}, [](const Lane& lane) { return lane.rule.severity; });
    while (!m_lanes.empty() && m_lanes.back().rule.severity != Severity::Error
           && panelPitch() < leastPanelLines * m_lineHeight)
        m_lanes.pop_back();
}

double SweepPicture::panelPitch() const
{
    const double footer = (2.6 + 0.9 * static_cast<double>(m_lanes.size())) * m_lineHeight;
    return (m_widget.height() - footer) / static_cast<double>(sweep().measures.size());
}

int SweepPicture::labelWidth() const
{
    // Of all rules and not just those in sight, or the charts would jump as the case changes.
    int widest = 0;
    for (const tiling::HazardRule& rule : sweep().function->description().rules)
        widest = std::max(widest, QFontMetrics(m_font).horizontalAdvance(toQString(rule.rule)));
    const QFontMetrics bold(scaledFont(m_font, 1, true));
    for (const tiling::Series& series : sweep().series)
        widest = std::max(widest, bold.horizontalAdvance(toQString(series.line.label)));
    return std::min(widest + 14, m_widget.width() / 3);
}

void SweepPicture::layOut(tiling::Scale x)
{
    const QFontMetrics metrics(m_font);
    const tiling::Axis& axis = sweep().spec.axes.front();
    const auto first = static_cast<std::size_t>(axis.nearest(x.from));
    const auto end = static_cast<std::size_t>(axis.nearest(x.to)) + 1;
    const double pitch = panelPitch();
    const double height = std::max(pitch - 1.5 * m_lineHeight, 1.0);

    int left = 0;
    for (std::size_t measure = 0; measure < sweep().measures.size(); ++measure) {
        tiling::Bounds bounds;
        for (std::size_t line = 0; line < sweep().series.size(); ++line)
            bounds |= m_plot->values(line, measure).over(first, end);
        if (m_ghost)
            bounds |= m_ghost->values(0, measure).over(first, end);
        const tiling::Scale y =
            tiling::valueScale(bounds, m_explorer.session().chart.logY, qRound(height));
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

void SweepPicture::addCurves(std::size_t measure)
{
    LineCanvas::Panel& panel = m_panels[measure];
    std::vector<Label>& labels = m_labels.emplace_back();
    const auto add = [&](const tiling::Plot& plot, std::size_t line, const QString& name,
                         const QPen& pen, bool bold) {
        panel.curves.push_back({plot.curve(line, measure, panel.area.x), pen});
        if (const auto& pieces = panel.curves.back().pieces; !pieces.empty())
            labels.push_back({panel.area.top(pieces.back().back().y), name, pen.color(), bold});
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
        add(*m_ghost, 0, m_explorer.session().pinned ? tr("pinned case") : tr("last build"),
            QPen(mutedColour(m_widget.palette()), 1.5, Qt::DashLine), false);
    if (m_currentLine)
        addLine(*m_currentLine, true);
}

void SweepPicture::spreadLabels()
{
    const double spacing = m_lineHeight * 0.85;
    // Labels of lines that end together move apart, downwards and then back into the box.
    const auto spread = [&](std::vector<Label>& labels, const QRectF& box) {
        std::ranges::stable_sort(labels, {}, &Label::y);
        double limit = box.top() - m_lineHeight / 2.0;
        for (Label& label : labels)
            limit = (label.y = std::max(label.y, limit)) + spacing;
        limit = box.bottom();
        for (Label& label : std::views::reverse(labels))
            limit = (label.y = std::min(label.y, limit)) - spacing;
    };
    // Too many for one panel, the first panel's labels run down beside all of them.
    const bool crowded = static_cast<double>(m_labels.front().size()) * spacing > panelPitch();
    for (std::size_t measure = 0; measure < m_panels.size(); ++measure) {
        if (crowded && measure > 0)
            m_labels[measure].clear();
        spread(m_labels[measure], crowded ? whole().box : m_panels[measure].area.box);
    }
}

QColor SweepPicture::lineColour(std::size_t line) const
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

PlotArea SweepPicture::whole() const
{
    PlotArea area = m_panels.front().area;
    area.box.setBottom(m_panels.back().area.box.bottom());
    return area;
}

SweepPicture::Point SweepPicture::pointAt(QPointF place) const
{
    std::size_t measure = 0;
    while (measure + 1 < m_panels.size() && place.y() > m_panels[measure].area.box.bottom())
        ++measure;
    const PlotArea& area = m_panels[measure].area;
    Point point{m_currentLine.value_or(0),
                static_cast<std::size_t>(sweep().spec.axes.front().nearest(area.xAt(place.x())))};
    const auto distance = [&](std::size_t line) {
        const double value = sweep().series[line].values[measure][point.index];
        return std::isnan(value) ? HUGE_VAL : std::abs(area.top(value) - place.y());
    };
    // Another line has to be pointed at; a click into the open keeps the current one.
    for (std::size_t line = 0; line < sweep().series.size(); ++line) {
        if (distance(line) < std::min<double>(distance(point.line) - 1, m_lineHeight))
            point.line = line;
    }
    return point;
}

} // namespace opwright::views
