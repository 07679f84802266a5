#include "runner/diff/compare.h"

#include "core/text.h"
#include "tiling/sweep/sweep.h"

#include <algorithm>
#include <cmath>

namespace opwright::runner {
namespace {

constexpr std::int64_t comparedAtOnce = 4096;

std::string resultOf(const Plan& plan)
{
    if (plan.ok)
        return "tiled";
    return plan.hazards.empty() ? "refused" : plan.hazards.front().finding.rule;
}

class Comparer
{
public:
    Comparer(const OperatorFunction& before, const OperatorFunction& after, std::size_t maxListed,
             Progress progress)
        : m_before(before)
        , m_after(after)
        , m_maxListed(maxListed)
        , m_progress(std::move(progress))
    {
        const std::vector<Measure>& measures = after.description().measures;
        for (std::size_t index = 0; index < measures.size(); ++index) {
            if (const Result<std::size_t> former =
                    findMeasure(before.description(), measures[index].key))
                m_shared.emplace_back(*former, index);
        }
    }

    Result<> compare(const Line& line, const std::vector<Axis>& axes, std::int64_t first,
                     std::int64_t end)
    {
        Variation variation(line.request, knobsOf(axes));
        std::vector<Request> requests;
        for (std::int64_t index = first; index < end; ++index)
            requests.push_back(variation.with(valuesAt(axes, index)));
        const Result<std::vector<Plan>> before =
            m_before.plans(requests, Logging::None, m_progress);
        const Result<std::vector<Plan>> after = before.and_then(
            [&](const auto&) { return m_after.plans(requests, Logging::None, m_progress); });
        if (!after)
            return Failure(after.error());
        for (std::size_t index = 0; index < requests.size(); ++index) {
            std::vector<Difference> found = differences((*before)[index], (*after)[index]);
            ++result.cases;
            result.tiled += (*before)[index].ok || (*after)[index].ok ? 1 : 0;
            if (!found.empty() && ++result.changed <= m_maxListed)
                result.listed.push_back({line.label,
                                         valuesAt(axes, first + static_cast<std::int64_t>(index)),
                                         std::move(found)});
        }
        m_progress.advance(requests.size());
        return {};
    }

    Comparison result;

private:
    static std::vector<std::int64_t> valuesAt(const std::vector<Axis>& axes, std::int64_t index)
    {
        std::vector<std::int64_t> values;
        for (const Axis& axis : axes) {
            values.push_back(axis.at(index % axis.count()));
            index /= axis.count();
        }
        return values;
    }

    std::vector<Difference> differences(const Plan& before, const Plan& after) const
    {
        if (resultOf(before) != resultOf(after))
            return {{"result", resultOf(before), resultOf(after)}};
        std::vector<Difference> found;
        if (!before.ok)
            return found;
        for (const auto& [former, latter] : m_shared) {
            const double was = before.measures[former];
            const double is = after.measures[latter];
            if (was == is && std::abs(is) < firstInexactMeasure)
                continue;
            Difference difference{m_after.description().measures[latter].key,
                                  m_before.measureText(before, former),
                                  m_after.measureText(after, latter)};
            if (difference.before != difference.after)
                found.push_back(std::move(difference));
        }
        // Bytes that are not charted.
        if (found.empty() && before.tilingData != after.tilingData)
            found.push_back({"tilingData", expectTilingData(before.tilingData),
                             expectTilingData(after.tilingData)});
        return found;
    }

    const OperatorFunction& m_before;
    const OperatorFunction& m_after;
    std::size_t m_maxListed;
    Progress m_progress;
    /// The index of each measure in both versions.
    std::vector<std::pair<std::size_t, std::size_t>> m_shared;
};

} // namespace

Result<Comparison> compareVersions(const OperatorFunction& before, const OperatorFunction& after,
                                   const SweepSpec& spec, std::size_t maxListed,
                                   const Progress& progress)
{
    const Result<std::vector<Line>> lines = checkAxes(spec).and_then(
        [&] { return resolveLines(after.description(), spec.base, spec.lines); });
    if (!lines)
        return Failure(lines.error());
    std::int64_t total = std::ssize(*lines);
    for (const Axis& axis : spec.axes)
        total = checkedProduct(total, axis.count()).value_or(INT64_MAX);
    if (total > maxComparedCases)
        return inputError(
            Message::tr("at most {} cases can be compared; take a larger step or a shorter range",
                        withThousands(maxComparedCases)));

    progress.begin(static_cast<std::uint64_t>(total));
    const std::int64_t perLine = total / std::ssize(*lines);
    Comparer comparer(before, after, maxListed, progress);
    for (const Line& line : *lines) {
        for (std::int64_t first = 0; first < perLine; first += comparedAtOnce) {
            if (const Result<> done = comparer.compare(line, spec.axes, first,
                                                       std::min(perLine, first + comparedAtOnce));
                !done)
                return Failure(done.error());
        }
    }
    return std::move(comparer.result);
}

} // namespace opwright::runner
