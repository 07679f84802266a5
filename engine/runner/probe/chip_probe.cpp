#include "runner/probe/chip_probe.h"

#include "core/text.h"
#include "runner/child/faults.h"
#include "runner/guess/combinations.h"
#include "runner/probe/boundaries.h"
#include "runner/probe/kept_state.h"
#include "runner/probe/shrink.h"
#include "runner/probe/value_reads.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/dtype_refused.h"
#include "runner/rules/hang.h"
#include "runner/rules/size_wrap.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

/// Of the cases of each kind, about so many are run again for kept state.
constexpr std::size_t keptStateSample = 600;
constexpr int hostShrinkRounds = 40;

void append(std::vector<Request>& all, std::vector<Request> more)
{
    std::ranges::move(more, std::back_inserter(all));
}

} // namespace

ChipProbe::ChipProbe(Trial& trial, Request base, std::vector<std::string> words)
    : m_trial(trial)
    , m_base(std::move(base))
    , m_words(std::move(words))
    , m_tally(m_base, trial.definition())
{
}

ProbeReport ChipProbe::run(std::span<const Request> combinations)
{
    m_samplePerBatch = keptStateSample / combinations.size() + 1;
    std::set<Dtype> leads;
    std::set<Dtype> tiledLeads;
    for (const Request& base : combinations) {
        const std::size_t before = m_report.accepted;
        if (m_trial.state())
            tryCombination(base,
                           base.inputs.empty() || leads.insert(base.inputs.front().dtype).second);
        if (m_report.accepted > before && !base.inputs.empty())
            tiledLeads.insert(base.inputs.front().dtype);
    }
    m_report.findings = std::move(m_tally.findings());
    std::erase_if(m_report.findings, [this](ProbeFinding& finding) { return !finish(finding); });
    noteRefusedDtypes(combinations, std::move(tiledLeads));
    std::ranges::move(undeclaredValueReads(m_trial, combinations.front()),
                      std::back_inserter(m_report.findings));
    if (std::optional<ProbeFinding> kept = findKeptState(m_trial, std::move(m_returned)))
        m_report.findings.push_back(std::move(*kept));
    return std::move(m_report);
}

void ChipProbe::tryCombination(const Request& base, bool firstOfItsDtype)
{
    const std::vector<Growth> growths = growthsOf(base, firstOfItsDtype);
    std::vector<Request> requests = edgeCases(base, growths);
    append(requests, withOtherInputsVaried(base));
    tryCases(requests);

    requests.clear();
    for (const Request& varied : withSettingsVaried(base, m_trial.definition(), m_words)) {
        const bool oneChange = conditionsOf(varied, base, m_trial.definition()).size() == 1;
        append(requests, firstOfItsDtype && oneChange ? fewEdgeCases(varied) : std::vector{varied});
    }
    tryCases(requests);

    // Where all axes are alike, one rank tells as much as the others.
    std::vector<Growth> wrapped;
    std::ranges::copy_if(growths, std::back_inserter(wrapped), [](const Growth& growth) {
        return !growth.uniform || growth.start.inputs.front().shape.size() == 1;
    });
    tryWraps(wrapped);
    if (firstOfItsDtype)
        tryBoundaries(wrapped);
}

void ChipProbe::tryBoundaries(std::span<const Growth> growths)
{
    const std::vector<Extents> extents = boundariesOf(growths, m_trial);
    std::vector<Request> requests;
    for (std::size_t index = 0; index < growths.size(); ++index) {
        for (const std::int64_t extent : extents[index])
            requests.push_back(growths[index].at(extent));
    }
    tryCases(requests);
}

void ChipProbe::tryWraps(std::span<const Growth> growths)
{
    std::vector<WrapTest> tests(growths.begin(), growths.end());
    std::vector<Request> requests;
    std::vector<std::size_t> starts{0};
    for (const WrapTest& test : tests) {
        append(requests, test.cases());
        starts.push_back(requests.size());
    }
    const std::vector<Plan> plans = tryCases(requests);
    for (std::size_t index = 0; index < tests.size(); ++index) {
        const std::optional<ProbeFinding> found = tests[index].judge(
            m_trial.function(),
            std::span(plans).subspan(starts[index], starts[index + 1] - starts[index]));
        if (!found)
            continue;
        // One that names its field says more, however large its case.
        const bool saysMore = tests[index].namesAField() && m_wrap && !m_wrap->namesAField();
        const bool saysLess = !tests[index].namesAField() && m_wrap && m_wrap->namesAField();
        if ((m_tally.add(found->hazard, found->request) && !saysLess) || saysMore)
            m_wrap = tests[index];
    }
}

std::vector<Plan> ChipProbe::tryCases(std::span<const Request> requests)
{
    std::vector<Plan> plans = m_trial.run(requests);
    m_report.cases += plans.size();
    const std::size_t stride = plans.size() / m_samplePerBatch + 1;
    for (std::size_t index = 0; index < plans.size(); ++index) {
        m_report.accepted += plans[index].ok ? 1 : 0;
        if (index % stride == 0 && plans[index].fault.empty())
            m_returned.push_back(requests[index]);
        noteLaunchable(requests[index], plans[index]);
        for (const Hazard& hazard : plans[index].hazards) {
            if (hazard.finding.rule != rules::chipNotListed.name)
                m_tally.add(hazard, withInferredShapes(requests[index], plans[index]));
        }
    }
    return plans;
}

void ChipProbe::noteRefusedDtypes(std::span<const Request> combinations, std::set<Dtype> tiled)
{
    const auto namesADtype = [](const Attribute& each) {
        return containsAny(lowered(each.name), {"type"});
    };
    // Such an attribute, or a format, may have to change with the dtype.
    if (m_base.inputs.empty() || !tiled.contains(m_base.inputs.front().dtype)
        || std::ranges::any_of(m_base.attributes, namesADtype))
        return;
    for (const Request& request : combinations) {
        const Dtype dtype = request.inputs.front().dtype;
        if (!std::ranges::equal(request.inputs, m_base.inputs, {}, &Tensor::format, &Tensor::format)
            || !tiled.insert(dtype).second)
            continue;
        if (const Plan plan = m_trial.run(request); plan.fault.empty())
            m_report.remarks.push_back(rules::dtypeRefused.finding(
                Message::tr("the definition lists {} on {}, but every case of it is refused: {}",
                            dtypeName(dtype), request.soc.name, refusalOf(plan))));
    }
}

void ChipProbe::noteLaunchable(const Request& request, const Plan& plan)
{
    constexpr double handySize = 0x1p19;
    const double size = sizeOf(request).first;
    if (!plan.ok || !plan.hazards.empty() || size > handySize
        || (m_launchable && size <= sizeOf(*m_launchable).first))
        return;
    if (Request inferred = withInferredShapes(request, plan);
        !skipsTiling(inferred, m_trial.definition()))
        m_launchable = std::move(inferred);
}

bool ChipProbe::finish(ProbeFinding& finding)
{
    const std::string rule = finding.hazard.finding.rule;
    if (rule == rules::sizeWrap.name && m_wrap) {
        std::optional<ProbeFinding> narrowed = m_wrap->narrowed(m_trial);
        if (!narrowed)
            return false;
        narrowed->cases = finding.cases;
        finding = std::move(*narrowed);
    } else if (rule != rules::hang.name) { // Each try of a hang takes seconds.
        shrink(
            finding, m_base, m_trial.definition(),
            [this](std::span<const Request> requests) { return m_trial.run(requests); },
            hostShrinkRounds);
        explainByValueRead(finding, m_trial);
    }
    m_tally.nameConditions(finding);
    return true;
}

} // namespace opwright::runner
