#include "runner/diff/differences.h"

#include "core/text.h"
#include "layout/bytes/value.h"

namespace opwright::runner {
namespace {

std::string resultOf(const Plan& plan)
{
    if (plan.ok)
        return "tiled";
    return plan.fault.empty() ? "refused" : plan.hazards.front().finding.rule;
}

std::string blockDimText(const Plan& plan)
{
    return plan.blockDim ? std::to_string(*plan.blockDim) : "unset";
}

/// One workspace is a number, and any other count a list.
std::string workspacesText(const Plan& plan)
{
    std::vector<std::string> sizes;
    sizes.reserve(plan.workspaces.size());
    for (const std::uint64_t size : plan.workspaces)
        sizes.push_back(std::to_string(size));
    return sizes.size() == 1 ? sizes.front() : '[' + joined(sizes, ", ") + ']';
}

std::string_view fieldBytes(const Plan& plan, const TilingField& field)
{
    return std::string_view(plan.tilingData).substr(field.offset, field.scalar.size);
}

std::string fieldText(const Plan& plan, const TilingField& field)
{
    return layout::numberText(layout::readScalar(field.scalar, fieldBytes(plan, field)));
}

} // namespace

PlanComparer::PlanComparer(const OperatorFunction& before, const OperatorFunction& after)
    : m_before(before)
    , m_after(after)
{
    const std::vector<Measure>& measures = after.description().measures;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        if (const Result<std::size_t> former =
                findMeasure(before.description(), measures[index].key))
            m_shared.emplace_back(*former, index);
    }
}

std::vector<Difference> PlanComparer::differences(const Plan& before, const Plan& after) const
{
    if (resultOf(before) != resultOf(after))
        return {{"result", resultOf(before), resultOf(after)}};
    std::vector<Difference> found;
    if (!before.ok)
        return found;
    if (before.blockDim != after.blockDim)
        found.push_back({"blockDim", blockDimText(before), blockDimText(after)});
    if (before.tilingKey != after.tilingKey)
        found.push_back(
            {"tilingKey", std::to_string(before.tilingKey), std::to_string(after.tilingKey)});
    if (before.workspaces != after.workspaces)
        found.push_back({"workspace", workspacesText(before), workspacesText(after)});

    const std::size_t outsideData = found.size();
    if (before.tilingData.size() != after.tilingData.size())
        found.push_back({"tilingBytes", std::to_string(before.tilingData.size()),
                         std::to_string(after.tilingData.size())});
    for (const auto& [former, latter] : m_shared) {
        const TilingField* was = m_before.fieldOf(before, former);
        const TilingField* is = m_after.fieldOf(after, latter);
        if (was == nullptr || is == nullptr
            || (was->scalar.encoding == is->scalar.encoding
                && fieldBytes(before, *was) == fieldBytes(after, *is)))
            continue;
        Difference difference{m_after.description().measures[latter].key, fieldText(before, *was),
                              fieldText(after, *is)};
        if (difference.before != difference.after)
            found.push_back(std::move(difference));
    }
    if (found.size() == outsideData && before.tilingData != after.tilingData)
        found.push_back({"tilingData", expectTilingData(before.tilingData),
                         expectTilingData(after.tilingData)});
    return found;
}

std::string differencesText(std::span<const Difference> differences)
{
    std::vector<std::string> parts;
    parts.reserve(differences.size());
    for (const Difference& difference : differences)
        parts.push_back(
            formatted("{} {} -> {}", difference.what, difference.before, difference.after));
    return joined(parts, ", ");
}

} // namespace opwright::runner
