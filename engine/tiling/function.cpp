#include "tiling/function.h"

#include "core/lists.h"
#include "core/text.h"
#include "kernel/timeline.h"
#include "tiling/rules/no_plan.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace opwright::tiling {

namespace {

/// Gives each tensor the dtype that its port lists in `column`, where ports and tensors pair up.
void takeDtypeColumn(std::span<const Port> ports, std::span<Tensor> tensors, std::size_t column)
{
    for (std::size_t index = 0; index < std::min(ports.size(), tensors.size()); ++index) {
        if (column < ports[index].dtypes.size() && !tensors[index].constBytes)
            tensors[index].dtype = ports[index].dtypes[column];
    }
}

} // namespace

Hazard asHazard(Diagnostic finding)
{
    Message advice = finding.advice;
    return {std::move(finding), std::move(advice)};
}

Value Plan::value(std::size_t measure) const
{
    if (measure >= measures.size())
        return {};
    return {measures[measure], measure < remainders.size() ? remainders[measure] : Remainder()};
}

void Plan::setValue(std::size_t measure, Value value)
{
    measures.resize(std::max(measures.size(), measure + 1), NAN);
    remainders.resize(measures.size());
    measures[measure] = value.nearest();
    remainders[measure] = value.remainder();
}

kernel::Trace Function::trace(const Request&, const Plan&, const Progress&) const
{
    return {.whyNot = Message::tr("{} has no kernel to run", description().name)};
}

kernel::Timeline Function::timeline(const Request&, const Plan&, std::uint32_t,
                                    const Progress&) const
{
    return {.whyNot = Message::tr("{} has no kernel to run", description().name)};
}

std::vector<DataField> Function::dataFields(const Plan& plan) const
{
    std::vector<DataField> fields;
    for (const std::string& name : description().wordNames) {
        std::int64_t word = 0;
        const std::size_t offset = fields.size() * sizeof word;
        if (offset + sizeof word > plan.tilingData.size())
            break;
        std::memcpy(&word, plan.tilingData.data() + offset, sizeof word);
        fields.push_back({name, offset, sizeof word, word});
    }
    return fields;
}

std::vector<Dtype> leadDtypes(const Description& description)
{
    std::vector<Dtype> dtypes;
    if (description.inputs.empty())
        return dtypes;
    for (const Dtype dtype : description.inputs.front().dtypes)
        addOnce(dtypes, dtype);
    return dtypes;
}

Request withDtype(const Description& description, Request request, Dtype dtype)
{
    if (request.inputs.empty() || request.inputs.front().dtype == dtype)
        return request;
    setLeadDtype(request, dtype);
    if (description.inputs.empty())
        return request;
    const std::vector<Dtype>& listed = description.inputs.front().dtypes;
    const auto column = static_cast<std::size_t>(std::ranges::find(listed, dtype) - listed.begin());
    if (column < listed.size()) {
        if (std::ranges::all_of(request.irInstances, [](std::uint32_t n) { return n == 1; }))
            takeDtypeColumn(description.inputs, request.inputs, column);
        takeDtypeColumn(description.outputs, request.outputs, column);
    }
    return request;
}

Result<std::size_t> findMeasure(const Description& description, std::string_view key)
{
    std::vector<std::string> keys;
    for (const Measure& measure : description.measures) {
        if (measure.key == key)
            return keys.size();
        keys.push_back(measure.key);
    }
    return usageError(Message::tr("{} has no measure '{}'; it has {}", description.name,
                                  abridged(key), joined(keys, ", ")));
}

std::string measureText(Measure::Unit unit, double value)
{
    return measureText(unit, Value(value));
}

std::string measureText(Measure::Unit unit, Value exact)
{
    if (exact.empty())
        return "–";
    const double value = exact.nearest();
    if (unit == Measure::Unit::Percent) {
        // Rounding must not hide which side of 100% a value is on, nor make a little look like
        // none.
        const double gap = std::min(std::abs(value - 100), std::abs(value));
        const int decimals = gap == 0 || gap >= 1 ? 0 : static_cast<int>(1 - std::log10(gap));
        return formatted("{:.{}f}%", value, decimals);
    }
    if (!exact.isInteger())
        return formatted("{:.6g}", value);
    std::string text = exact.text();
    const std::size_t sign = value < 0 ? 1 : 0;
    for (std::size_t end = text.size(); unit != Measure::Unit::Key && end > sign + 3; end -= 3)
        text.insert(end - 3, 1, ',');
    return text;
}

HazardMask maskOf(const Description& description, Severity severity)
{
    HazardMask mask = severity == Severity::Error ? noPlanBit : 0;
    for (std::size_t rule = 0; rule < description.rules.size(); ++rule)
        mask |= description.rules[rule].severity == severity ? ruleBit(rule) : 0;
    return mask;
}

HazardMask maskOf(const Description& description, std::span<const Diagnostic> findings)
{
    const std::vector<HazardRule>& rules = description.rules;
    HazardMask mask = 0;
    for (const Diagnostic& finding : findings) {
        auto rule = std::ranges::find_if(rules, [&](const HazardRule& each) {
            return each.rule == finding.rule && each.severity == finding.severity;
        });
        if (rule == rules.end())
            rule = std::ranges::find(rules, finding.rule, &HazardRule::rule);
        if (rule != rules.end())
            mask |= ruleBit(static_cast<std::size_t>(rule - rules.begin()));
    }
    return mask;
}

std::vector<HazardRule> rulesIn(const Description& description, HazardMask mask)
{
    std::vector<HazardRule> rules;
    for (std::size_t rule = 0; rule < description.rules.size(); ++rule) {
        if ((mask & ruleBit(rule)) != 0)
            rules.push_back(description.rules[rule]);
    }
    if ((mask & noPlanBit) != 0)
        rules.push_back({std::string(rules::noPlan.name), rules::noPlan.severity});
    return rules;
}

Message refusalOf(const Result<Plan>& plan)
{
    if (!plan)
        return plan.error().message;
    if (!plan->fault.empty())
        return plan->fault;
    const auto logged = std::ranges::find_if(
        plan->log, [](const std::string& line) { return containsAny(line, {": error: "}); });
    return logged != plan->log.end()
        ? Message::verbatim(*logged)
        : Message::tr("the tiling function refuses it and logs no error");
}

std::string expectTilingData(std::string_view bytes)
{
    std::string text;
    for (std::int64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        text += std::to_string(word) + ' ';
    }
    return text;
}

std::string tilingDataFileName(const Plan& plan)
{
    return formatted("tiling_data_tiling_key_{}_block_dim_{}_workspace_{}.bin", plan.tilingKey,
                     plan.blockDim.value_or(0),
                     plan.workspaces.empty() ? 0 : plan.workspaces.front());
}

} // namespace opwright::tiling
