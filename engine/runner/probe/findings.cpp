#include "runner/probe/findings.h"

#include "runner/probe/shrink.h"

#include <algorithm>

namespace opwright::runner {

std::optional<std::size_t> FindingTally::add(const Hazard& hazard, const Request& request)
{
    const auto known = std::ranges::find_if(m_findings, [&](const ProbeFinding& finding) {
        return sameFault(finding.hazard.finding, hazard.finding);
    });
    const auto index = static_cast<std::size_t>(known - m_findings.begin());
    if (known == m_findings.end()) {
        m_findings.push_back({hazard, request, 1});
        return index;
    }
    const Severity severity = known->hazard.finding.severity;
    if (hazard.finding.severity > severity)
        return std::nullopt;
    const bool worse = hazard.finding.severity < severity;
    known->cases = worse ? 1 : known->cases + 1;
    if (!worse && !isPlainer(request, known->request, m_base, m_definition))
        return std::nullopt;
    *known = {hazard, request, known->cases};
    return index;
}

void FindingTally::nameConditions(ProbeFinding& finding) const
{
    Message all;
    for (const Message& condition : conditionsOf(finding.request, m_base, m_definition))
        all = all.empty() ? condition : Message::tr("{} and {}", all, condition);
    if (!all.empty())
        finding.hazard.finding.message =
            Message::tr("with {}, {}", all, finding.hazard.finding.message);
}

} // namespace opwright::runner
