#include "model/tiling/explorer.h"

#include "tiling/cross/function.h"

namespace opwright::model {

Explorer::Explorer(Activity& activity, QObject* parent)
    : QObject(parent)
    , m_current(activity)
    , m_pinned(activity)
    , m_chart(activity)
    , m_ghost(activity)
    , m_map(activity)
{
    connect(&m_current, &CaseModel::changed, this, &Explorer::planChanged);
    connect(&m_pinned, &CaseModel::changed, this, &Explorer::planChanged);
    const tiling::Description& cross = tiling::cross::function()->description();
    setFunction(tiling::cross::function(), tiling::startingSession(cross, cross.example));
}

const CaseResult* Explorer::reference() const
{
    if (m_session.pinned)
        return &m_pinned.result();
    return m_formerResult.function && m_formerResult.request == request() ? &m_formerResult
                                                                          : nullptr;
}

void Explorer::setFunction(tiling::FunctionPtr function, tiling::Session session,
                           tiling::FunctionPtr former)
{
    m_formerResult = former ? result() : CaseResult();
    if (former && !m_session.pinned)
        m_ghost.takeOver(m_chart, ghostSpec());
    if (!former && function != m_function) {
        for (SweepModel* sweep : {&m_chart, &m_ghost, &m_map})
            sweep->setInput(nullptr, {});
    }
    if (!former)
        m_pinned.forget();
    m_current.forget();
    m_function = std::move(function);
    m_former = std::move(former);
    adopt(std::move(session));
    Q_EMIT functionChanged();
    Q_EMIT sessionChanged();
    m_current.start(m_function, request());
    if (!description().instant)
        Q_EMIT planChanged();
}

void Explorer::extendFunction(tiling::FunctionPtr function)
{
    if (m_pinned.function() == m_function)
        m_pinned.start(function, m_pinned.request());
    m_function = std::move(function);
    adopt(m_session);
    Q_EMIT sessionChanged();
    m_current.start(m_function, request());
}

void Explorer::setSession(tiling::Session session)
{
    if (session == m_session)
        return;
    const bool otherCase = session.request != m_session.request;
    const bool otherPin = session.pinned != m_session.pinned;
    adopt(std::move(session));
    Q_EMIT sessionChanged();
    if (otherCase)
        m_current.start(m_function, request());
    if (otherPin)
        Q_EMIT planChanged();
}

void Explorer::setRequest(tiling::Request request)
{
    tiling::Session session = m_session;
    tiling::moveToCase(session, description(), std::move(request));
    setSession(std::move(session));
}

void Explorer::setChart(tiling::ChartSettings chart)
{
    tiling::Session session = m_session;
    session.chart = std::move(chart);
    setSession(std::move(session));
}

void Explorer::setMap(tiling::MapSettings map)
{
    tiling::Session session = m_session;
    session.map = std::move(map);
    setSession(std::move(session));
}

void Explorer::setView(const QString& view)
{
    tiling::Session session = m_session;
    session.view = view.toStdString();
    setSession(std::move(session));
}

Result<> Explorer::edit(const tiling::CaseOptions& options)
{
    return tiling::applyOptions(description(), request(), options)
        .map([this](tiling::Request edited) { setRequest(std::move(edited)); });
}

Result<> Explorer::editShape(std::string_view text)
{
    return parseShapePattern(text).map([this](const ShapePattern& pattern) {
        if (m_typing.reached != m_session)
            m_typing.start = m_session;
        tiling::Session session = m_typing.start;
        tiling::moveToShape(session, description(), pattern);
        if (pattern.freeAxis
            && tiling::knobsOf(session.request) == tiling::knobsOf(m_typing.start.request))
            m_typing.start = session;
        m_typing.reached = session;
        setSession(std::move(session));
    });
}

void Explorer::turn(tiling::Knob knob, std::int64_t value)
{
    setRequest(tiling::withKnob(
        request(), knob, std::clamp(value, tiling::lowestValue(knob), tiling::highestValue(knob))));
}

void Explorer::chartAlong(tiling::Knob knob)
{
    tiling::ChartSettings chart = m_session.chart;
    chart.axis = tiling::chartAxis(description(), request(), knob);
    if (knob.kind == tiling::Knob::Kind::Ub && chart.lines.by == tiling::Lines::By::Ub)
        chart.lines = {tiling::Lines::By::Dtype, {}};
    setChart(std::move(chart));
}

void Explorer::mapAlong(tiling::Axis tiling::MapSettings::* side, tiling::Knob knob)
{
    tiling::MapSettings map = m_session.map;
    if (tiling::overlap((side == &tiling::MapSettings::x ? map.y : map.x).knob, knob))
        std::swap(map.x, map.y);
    else
        map.*side = tiling::mapAxis(description(), request(), knob);
    setMap(std::move(map));
}

void Explorer::stepAlong(tiling::Axis axis, int steps)
{
    turn(axis.knob, axis.stepFrom(tiling::knobValue(request(), axis.knob), steps));
}

Result<> Explorer::setLines(tiling::Lines lines)
{
    return tiling::resolveLines(description(), request(), lines).map([&](const auto&) {
        tiling::ChartSettings chart = m_session.chart;
        chart.lines = std::move(lines);
        setChart(std::move(chart));
    });
}

void Explorer::toggleMeasure(const std::string& key)
{
    tiling::ChartSettings chart = m_session.chart;
    if (std::erase(chart.measures, key) == 0)
        chart.measures.push_back(key);
    setChart(std::move(chart));
}

void Explorer::setPinned(bool pinned)
{
    tiling::Session session = m_session;
    session.pinned = pinned ? std::optional(request()) : std::nullopt;
    setSession(std::move(session));
}

void Explorer::swapWithPinned()
{
    if (!m_session.pinned)
        return;
    tiling::Session session = m_session;
    tiling::moveToCase(session, description(), *std::exchange(session.pinned, request()));
    setSession(std::move(session));
}

void Explorer::adopt(tiling::Session session)
{
    m_session = std::move(session);
    const Soc& soc = request().soc;
    const bool listed = std::ranges::any_of(
        m_socs, [&](const Soc& known) { return tiling::isSameChip(known, soc); });
    if (!listed)
        m_socs.push_back(soc);

    followPin();
    m_chart.setInput(m_function, m_session.chartSpec());
    m_map.setInput(m_function, m_session.mapSpec());
    const tiling::FunctionPtr& earlier = m_session.pinned ? m_pinned.function() : m_former;
    // A kernel is built when it is first needed, so an earlier build's would be of today's source.
    m_ghost.setWantsKernel(earlier == m_function);
    m_ghost.setInput(earlier, ghostSpec());
}

void Explorer::followPin()
{
    const std::optional<tiling::Request>& pinned = m_session.pinned;
    if (pinned && m_pinned.function() && m_pinned.request() == *pinned)
        return;
    const QSignalBlocker blocker(m_pinned); // The session is not yet announced.
    m_pinned.forget();
    if (pinned && result().isComplete() && result().request == *pinned)
        m_pinned.keep(result());
    else if (pinned)
        m_pinned.start(m_function, *pinned);
}

tiling::SweepSpec Explorer::ghostSpec() const
{
    tiling::SweepSpec spec = m_session.chartSpec();
    spec.base = m_session.pinned.value_or(request());
    spec.lines = {};
    return spec;
}

} // namespace opwright::model

#include "moc_explorer.cpp"
