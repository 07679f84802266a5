#include "runner/diff/compare.h"

#include "check/suppression.h"
#include "core/text.h"
#include "runner/child/chips.h"
#include "runner/guess/combinations.h"
#include "runner/load.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/chip_not_probed.h"
#include "runner/rules/nothing_accepted.h"
#include "tiling/sweep/sweep.h"

#include <algorithm>

namespace opwright::runner {
namespace {

constexpr std::int64_t comparedAtOnce = 4096;

std::vector<std::int64_t> valuesAt(const std::vector<Axis>& axes, std::int64_t index)
{
    std::vector<std::int64_t> values;
    for (const Axis& axis : axes) {
        values.push_back(axis.at(index % axis.count()));
        index /= axis.count();
    }
    return values;
}

class VersionComparer
{
public:
    VersionComparer(const OperatorFunctionPtr& before, const OperatorFunctionPtr& after,
                    std::size_t maxListed, Progress progress)
        : m_before{.function = before}
        , m_after{.function = after}
        , m_maxListed(maxListed)
        , m_progress(std::move(progress))
    {
    }

    Result<> compareLine(const Line& line, const SweepSpec& spec, std::int64_t cases)
    {
        const std::vector<Request> sample =
            sampleCases(m_after.function->description(), {line.request, spec.axes, {}, {}});
        for (Loaded* version : {&m_before, &m_after})
            *version = withStructsOf(std::move(*version), sample, m_progress);
        for (std::int64_t first = 0; first < cases; first += comparedAtOnce) {
            if (Result<> done =
                    compare(line, spec.axes, first, std::min(cases, first + comparedAtOnce));
                !done)
                return done;
        }
        const Soc& soc = line.request.soc;
        if (std::ranges::count(m_result.chips, soc.name) > 0)
            return {};
        m_result.chips.push_back(soc.name);
        if (!listsChip(m_before.function->definition(), soc)
            && !listsChip(m_after.function->definition(), soc))
            remark(rules::chipNotListed.finding(Message::tr(
                "neither version lists {}, so these are results of code for another chip",
                soc.family)));
        return {};
    }

    void remark(Diagnostic finding) { m_result.remarks.push_back(std::move(finding)); }
    std::size_t tiled() const { return m_result.tiled; }

    Comparison result() &&
    {
        const Diagnostics& notes =
            m_after.diagnostics.empty() ? m_before.diagnostics : m_after.diagnostics;
        m_result.remarks.insert(m_result.remarks.end(), notes.begin(), notes.end());
        m_result.remarks = check::withoutTurnedOff(std::move(m_result.remarks),
                                                   m_after.function->target().folder());
        return std::move(m_result);
    }

private:
    Result<> compare(const Line& line, const std::vector<Axis>& axes, std::int64_t first,
                     std::int64_t end)
    {
        Variation variation(line.request, knobsOf(axes));
        std::vector<Request> requests;
        for (std::int64_t index = first; index < end; ++index)
            requests.push_back(variation.with(valuesAt(axes, index)));
        const auto plansOf = [&](const Loaded& version) {
            return version.function->target().plans(requests, Logging::None, m_progress);
        };
        const Result<std::vector<Plan>> before = plansOf(m_before);
        const Result<std::vector<Plan>> after =
            before.and_then([&](const auto&) { return plansOf(m_after); });
        if (!after)
            return Failure(after.error());
        const PlanComparer comparer(*m_before.function, *m_after.function);
        for (std::size_t index = 0; index < requests.size(); ++index) {
            std::vector<Difference> found = comparer.differences((*before)[index], (*after)[index]);
            ++m_result.cases;
            m_result.tiled += (*before)[index].ok || (*after)[index].ok ? 1 : 0;
            if (!found.empty() && ++m_result.changed <= m_maxListed)
                m_result.listed.push_back({line.label,
                                           valuesAt(axes, first + static_cast<std::int64_t>(index)),
                                           std::move(found), line.request.soc.name});
        }
        m_progress.advance(requests.size());
        return {};
    }

    Loaded m_before;
    Loaded m_after;
    std::size_t m_maxListed;
    Progress m_progress;
    Comparison m_result;
};

/// The lines on `soc`, in the dtypes that it takes there. If it takes none of them, in its first.
Result<std::vector<Line>> linesOn(const Soc& soc, const OperatorFunction& function,
                                  const SweepSpec& spec, const Progress& progress)
{
    const auto program = function.target().program(soc.family, progress);
    const Result<const Definition*> definition =
        program.and_then([&](const auto& built) { return built->definitionOf(spec.base.opType); });
    if (!definition)
        return Failure(definition.error());
    Description description = function.description();
    description.inputs = (*definition)->inputs;
    description.outputs = (*definition)->outputs;
    Request base = spec.base;
    base.soc = soc;
    const std::vector<Dtype> dtypes = leadDtypes(description);
    if (soc == spec.base.soc || dtypes.empty() || base.inputs.empty())
        return resolveLines(description, base, spec.lines);

    const auto lacked = [&](const Request& request) {
        return std::ranges::count(dtypes, request.inputs.front().dtype) == 0;
    };
    if (lacked(base))
        base = inEveryCombination(base, **definition).front();
    return resolveLines(description, base, spec.lines).map([&](std::vector<Line> lines) {
        std::erase_if(lines, [&](const Line& line) { return lacked(line.request); });
        return lines;
    });
}

} // namespace

Result<Comparison> compareVersions(const OperatorFunctionPtr& before,
                                   const OperatorFunctionPtr& after, const SweepSpec& spec,
                                   CompareOptions options, const Progress& progress)
{
    const Result<std::vector<Line>> given = checkAxes(spec).and_then(
        [&] { return resolveLines(after->description(), spec.base, spec.lines); });
    if (!given)
        return Failure(given.error());
    std::int64_t perLine = 1;
    for (const Axis& axis : spec.axes)
        perLine = checkedProduct(perLine, axis.count()).value_or(INT64_MAX);
    if (perLine > maxComparedCases / std::ssize(*given))
        return inputError(
            Message::tr("at most {} cases can be compared; take a larger step or a shorter range",
                        withThousands(maxComparedCases)));

    VersionComparer comparer(before, after, options.maxListed, progress);
    Definition both = after->definition();
    std::ranges::copy_if(before->definition().families, std::back_inserter(both.families),
                         [&](const std::string& family) {
                             return std::ranges::count(after->definition().families, family) == 0;
                         });
    const bool everyChip = options.everyChip && spec.lines.by != Lines::By::Soc;
    const std::vector<Soc> socs = everyChip ? supportedSocs(both) : std::vector{spec.base.soc};
    for (Diagnostic& remark : everyChip ? unknownChipRemarks(both) : Diagnostics())
        comparer.remark(std::move(remark));

    progress.begin(static_cast<std::uint64_t>(perLine) * given->size() * socs.size());
    for (const Soc& soc : socs) {
        const std::size_t tiledBefore = comparer.tiled();
        const Result<std::vector<Line>> lines = linesOn(soc, *after, spec, progress);
        Result<> done = lines.map([](const auto&) {});
        for (std::size_t line = 0; done && line < lines->size(); ++line)
            done = comparer.compareLine((*lines)[line], spec, perLine);
        if (!done && (socs.size() == 1 || progress.cancelled()))
            return Failure(done.error());
        if (!done)
            comparer.remark(rules::chipNotProbed.finding(
                Message::tr("{} was not compared: {}", soc.name, done.error().message)));
        else if (comparer.tiled() == tiledBefore)
            comparer.remark(rules::nothingAccepted.finding(Message::tr(
                "neither version tiled any of these cases on {}, so the comparison shows little",
                soc.name)));
    }
    return std::move(comparer).result();
}

} // namespace opwright::runner
