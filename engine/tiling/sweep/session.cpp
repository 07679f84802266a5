#include "tiling/sweep/session.h"

#include <algorithm>
#include <utility>

namespace opwright::tiling {

namespace {

/// The axes from longest to shortest, then the UB size and the core count.
std::vector<Knob> knobsByInterest(const Request& request)
{
    std::vector<Knob> knobs = knobsOf(request);
    std::stable_sort(knobs.begin(), knobs.end() - 2, [&](Knob left, Knob right) {
        return knobValue(request, left) > knobValue(request, right);
    });
    // So short an axis is usually fixed by what the operator means.
    std::stable_partition(knobs.begin(), knobs.end(), [&](Knob knob) {
        return knob.kind != Knob::Kind::Extent || knobValue(request, knob) > 4;
    });
    return knobs;
}

/// The knob that `axis` needs a new range for, if it does. It will not be `taken`.
std::optional<Knob> knobToRenew(const Axis& axis, const Request& former, const Request& request,
                                std::optional<Knob> taken)
{
    std::vector<Knob> knobs = knobsByInterest(request);
    const auto isTaken = [&](const Knob& knob) { return taken && overlap(knob, *taken); };
    std::erase_if(knobs, isTaken);
    const bool reshaped =
        axis.knob.kind == Knob::Kind::Extent && knobsOf(former).size() != knobsOf(request).size();
    // The UB size was charted only for want of an axis worth charting, and now there is one.
    const bool makeshift = !taken && axis.knob.kind == Knob::Kind::Ub
        && knobsByInterest(former).front() == axis.knob && knobs.front() != axis.knob;
    if (reshaped || makeshift || isTaken(axis.knob) || !checkKnob(request, axis.knob))
        return knobs.front();
    const std::int64_t value = knobValue(request, axis.knob);
    // Never for a value below the range, which every number is while it is being typed.
    const bool moved = !checkKnob(former, axis.knob) || value != knobValue(former, axis.knob);
    if (moved && value > axis.to)
        return axis.knob;
    return std::nullopt;
}

} // namespace

Axis chartAxis(const Description& description, const Request& request, Knob knob)
{
    return axisAround(request, knob, description.instant ? 128 * 1024 : 8 * 1024);
}

Axis mapAxis(const Description& description, const Request& request, Knob knob)
{
    return axisAround(request, knob, description.instant ? 512 : 128);
}

Session startingSession(const Description& description, const Request& request)
{
    const std::vector<Knob> knobs = knobsByInterest(request);
    Session session{.folder = description.folder, .request = request};
    session.chart.axis = chartAxis(description, request, knobs[0]);
    session.chart.lines.by = Lines::By::Dtype;
    for (std::size_t index = 0; index < std::min<std::size_t>(description.measures.size(), 2);
         ++index)
        session.chart.measures.push_back(description.measures[index].key);
    session.map = {mapAxis(description, request, knobs[0]), mapAxis(description, request, knobs[1]),
                   session.chart.measures.empty() ? "" : session.chart.measures.front()};
    return session;
}

void moveToCase(Session& session, const Description& description, Request request)
{
    const Request former = std::exchange(session.request, std::move(request));
    const Request& now = session.request;
    if (const std::optional<Knob> knob = knobToRenew(session.chart.axis, former, now, {}))
        session.chart.axis = chartAxis(description, now, *knob);
    if (const std::optional<Knob> knob = knobToRenew(session.map.x, former, now, {}))
        session.map.x = mapAxis(description, now, *knob);
    if (const std::optional<Knob> knob =
            knobToRenew(session.map.y, former, now, session.map.x.knob))
        session.map.y = mapAxis(description, now, *knob);
}

void moveToShape(Session& session, const Description& description, ShapePattern pattern)
{
    Request request = session.request;
    if (request.inputs.empty())
        return;
    const Knob free{Knob::Kind::Extent, pattern.freeAxis.value_or(0)};
    if (pattern.freeAxis && request.inputs.front().shape.size() == pattern.shape.size())
        pattern.shape[free.axis] = knobValue(request, free);
    setLeadShape(request, pattern.shape);
    moveToCase(session, description, std::move(request));
    if (pattern.freeAxis && session.chart.axis.knob != free)
        session.chart.axis = chartAxis(description, session.request, free);
}

} // namespace opwright::tiling
