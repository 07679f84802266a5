#include "tiling/sweep/spec.h"

#include "tiling/case_text.h"

#include <algorithm>

namespace opwright::tiling {

std::vector<Knob> knobsOf(std::span<const Axis> axes)
{
    std::vector<Knob> knobs(axes.size());
    std::ranges::transform(axes, knobs.begin(), &Axis::knob);
    return knobs;
}

Result<> checkAxes(const SweepSpec& spec)
{
    if (spec.axes.empty() || spec.axes.size() > 2)
        return usageError(Message::tr("a sweep runs over one or two ranges"));
    if (spec.axes.size() == 2 && overlap(spec.axes[0].knob, spec.axes[1].knob))
        return usageError(
            Message::tr("{} cannot be both of a sweep's ranges", knobName(spec.axes[0].knob)));
    for (const Axis& axis : spec.axes) {
        if (axis.knob.kind == Knob::Kind::Ub && spec.lines.by == Lines::By::Ub)
            return usageError(Message::tr("the UB size cannot be both the range and the lines"));
        Result<> checked =
            checkKnob(spec.base, axis.knob).and_then([&] { return checkAxis(axis); });
        if (!checked)
            return checked;
        if (isSwitch(spec.base, axis.knob) && (axis.from < 0 || axis.to > 1))
            return usageError(
                Message::tr("{} is true or false, so sweep it from 0 to 1", knobName(axis.knob)));
    }
    return {};
}

bool sweepAlike(const Request& left, const Request& right, std::span<const Axis> axes)
{
    const std::vector<Knob> knobs = knobsOf(axes);
    std::vector<std::int64_t> highest;
    for (const Knob& knob : knobs) {
        if (!checkKnob(left, knob) || !checkKnob(right, knob))
            return false;
        highest.push_back(highestValue(knob));
    }
    return knobsOf(left) == knobsOf(right)
        && Variation(left, knobs).with(highest) == Variation(right, knobs).with(highest);
}

std::vector<Request> sampleCases(const Description& description, const SweepSpec& spec)
{
    constexpr std::int64_t parts = 8;
    const Result<std::vector<Line>> lines =
        checkAxes(spec).and_then([&] { return resolveLines(description, spec.base, spec.lines); });
    std::vector<Request> requests;
    for (const Line& line : lines.value_or(std::vector<Line>())) {
        Variation variation(line.request, knobsOf(spec.axes));
        for (std::int64_t part = 0; part <= parts; ++part) {
            std::vector<std::int64_t> values;
            values.reserve(spec.axes.size());
            for (const Axis& axis : spec.axes) {
                const std::int64_t last = axis.count() - 1;
                values.push_back(axis.at(last / parts * part + last % parts * part / parts));
            }
            requests.push_back(variation.with(values));
        }
    }
    requests.erase(std::ranges::unique(requests).begin(), requests.end());
    return requests;
}

std::string sharedCaseText(const SweepSpec& spec)
{
    Varied varied{.knobs = knobsOf(spec.axes),
                  .dtype = spec.lines.by == Lines::By::Dtype,
                  .soc = spec.lines.by == Lines::By::Soc};
    if (spec.lines.by == Lines::By::Ub)
        varied.knobs.push_back({Knob::Kind::Ub});
    return caseText(spec.base, varied);
}

} // namespace opwright::tiling
