#include "runner/kernel/wording/wording.h"

#include "core/text.h"

namespace opwright::runner {

Wording::Wording(const device::Finding& found, const RunFacts& facts)
    : finding(found)
    , run(facts)
    , core(found.core)
    , first(amountText(found.begin))
    , last(amountText(found.end - 1))
    , end(amountText(found.end))
    , limit(amountText(found.limit))
    , amount(amountText(found.amount))
{
    if (found.region != device::none)
        tensor = facts.launch.allocations[region()].name;
}

void Wording::relate(Diagnostic& result, const kernel::Place& place, Message message) const
{
    if (place.file.empty())
        return;
    result.related.push_back(run.places.lineAt(place));
    result.related.back().message = std::move(message);
}

Diagnostic Wording::say(const Rule& rule, Message message, Message advice, Message other) const
{
    Diagnostic result = rule.finding(std::move(message));
    result.advice = std::move(advice);
    if (!other.empty())
        relate(result, run.placeOf(finding.otherSite), std::move(other));
    return result;
}

Diagnostic Wording::sayOfBuffer(const Rule& rule, Message message, Message advice) const
{
    return say(rule, std::move(message), std::move(advice),
               Message::tr("{} is set up here", buffer()));
}

std::string amountText(std::int64_t value)
{
    const auto size = static_cast<std::uint64_t>(value);
    return value < 0 ? '-' + withThousands(0 - size) : withThousands(size);
}

Diagnostic asWarning(Diagnostic result)
{
    result.severity = Severity::Warning;
    return result;
}

} // namespace opwright::runner
