#include "runner/probe/chip_probe.h"

#include "runner/guess/combinations.h"
#include "runner/probe/kept_state.h"
#include "runner/probe/shrink.h"
#include "runner/probe/value_reads.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/hang.h"
#include "runner/rules/size_wrap.h"

#include <algorithm>
#include <set>

namespace opwright::runner {
namespace {

/// Of the cases of each kind, about so many are run again for kept state.
constexpr std::size_t keptStateSample = 600;

void append(std::vector<Request>& all, std::vector<Request> more)
{
    std::ranges::move(more, std::back_inserter(all));
}

} // namespace

ChipProbe::ChipProbe(Trial& trial, Request base, std::vector<std::string> words)
    : m_trial(trial)
    , m_base(std::move(base))
    , m_words(std::move(words))
{
}

ProbeReport ChipProbe::run(std::span<const Request> combinations)
{
    m_samplePerBatch = keptStateSample / combinations.size() + 1;
    std::set<Dtype> leads;
    for (const Request& base : combinations) {
        if (m_trial.state())
            tryCombination(base,
                           base.inputs.empty() || leads.insert(base.inputs.front().dtype).second);
    }
    for (ProbeFinding& finding : m_report.findings)
        finish(finding);
    std::ranges::move(undeclaredValueReads(m_trial, combinations.front()),
                      std::back_inserter(m_report.findings));
    if (std::optional<ProbeFinding> kept = findKeptState(m_trial, std::move(m_returned)))
        m_report.findings.push_back(std::move(*kept));
    for (ProbeFinding& finding : m_report.findings) {
        finding.request = withStorageShapes(std::move(finding.request));
        if (finding.earlier)
            finding.earlier = withStorageShapes(std::move(*finding.earlier));
    }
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
        if ((add(found->hazard, found->request) && !saysLess) || saysMore)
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
        for (const Hazard& hazard : plans[index].hazards) {
            if (hazard.finding.rule != rules::chipNotListed.name)
                add(hazard, requests[index]);
        }
    }
    return plans;
}

bool ChipProbe::add(const Hazard& hazard, const Request& request)
{
    const auto known = std::ranges::find_if(m_report.findings, [&](const ProbeFinding& finding) {
        return sameFault(finding.hazard.finding, hazard.finding);
    });
    if (known == m_report.findings.end()) {
        m_report.findings.push_back({hazard, request, 1});
        return true;
    }
    const Severity severity = known->hazard.finding.severity;
    if (hazard.finding.severity > severity)
        return false;
    const bool worse = hazard.finding.severity < severity;
    known->cases = worse ? 1 : known->cases + 1;
    if (!worse && !isPlainer(request, known->request, m_base, m_trial.definition()))
        return false;
    *known = {hazard, request, known->cases};
    return true;
}

void ChipProbe::finish(ProbeFinding& finding)
{
    const std::string rule = finding.hazard.finding.rule;
    if (rule == rules::sizeWrap.name && m_wrap) {
        const std::size_t cases = finding.cases;
        finding = m_wrap->narrowed(m_trial);
        finding.cases = cases;
    } else if (rule != rules::hang.name) { // Each try of a hang takes seconds.
        shrink(finding, m_base, m_trial);
        explainByValueRead(finding, m_trial);
    }
    Message all;
    for (const Message& condition : conditionsOf(finding.request, m_base, m_trial.definition()))
        all = all.empty() ? condition : Message::tr("{} and {}", all, condition);
    if (!all.empty())
        finding.hazard.finding.message =
            Message::tr("with {}, {}", all, finding.hazard.finding.message);
}

} // namespace opwright::runner
