#include "tiling/traced.h"

#include <algorithm>

namespace opwright::tiling {
namespace {

constexpr std::string_view yieldedPrefix = "kernel.";

} // namespace

const std::vector<Measure>& tracedMeasures()
{
    using enum Measure::Unit;
    static const std::vector<Measure> measures{
        {"tiles", Message::tr("Tile count"), Count, true, "", true},
        {"ubUse", Message::tr("UB use"), Percent, true, "ub-overflow", true, 100},
        {"coverage", Message::tr("Output written"), Percent, true, "output-unwritten", true},
        {"ubBytes", Message::tr("UB bytes"), Bytes, false, "ub-overflow", true}};
    return measures;
}

void yieldKey(std::vector<Measure>& measures, std::string_view key)
{
    for (Measure& measure : measures) {
        if (measure.traced && measure.key == key)
            measure.key.insert(0, yieldedPrefix);
    }
}

Value tracedValue(std::string_view key, const kernel::Trace& trace)
{
    if (key.starts_with(yieldedPrefix))
        key.remove_prefix(yieldedPrefix.size());
    if (key == "tiles")
        return trace.ran ? Value(trace.tileCount) : Value();
    if (key == "ubBytes")
        return trace.hasBuffers() ? Value(trace.ubBytes) : Value();
    if (key == "ubUse")
        return trace.ubUse();
    return key == "coverage" ? trace.coverage() : Value();
}

bool hasTracedMeasures(const Description& description)
{
    return std::ranges::any_of(description.measures, &Measure::traced);
}

Plan withTrace(const Description& description, Plan plan, const kernel::Trace& trace)
{
    for (std::size_t index = 0; index < description.measures.size(); ++index) {
        if (description.measures[index].traced)
            plan.setValue(index, tracedValue(description.measures[index].key, trace));
    }
    for (const Diagnostic& finding : trace.findings)
        plan.hazards.push_back(asHazard(finding));
    return plan;
}

Message cleanVerdict(const kernel::Trace* trace)
{
    if (trace == nullptr)
        return Message::tr("The tiling function passed. The kernel is running…");
    if (!trace->ran)
        return Message::tr("The tiling function passed. The kernel was not checked: {}",
                           trace->whyNot);
    return Message::tr("The tiling function and the kernel were run, and there are no findings.");
}

} // namespace opwright::tiling
