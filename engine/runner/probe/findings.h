#pragma once

#include "runner/probe/probe.h"

namespace opwright::runner {

/// Counts the cases that show each finding, and keeps the plainest of the worst.
class FindingTally
{
public:
    /// What is plain is told by how a case differs from `base`.
    FindingTally(Request base, const Definition& definition)
        : m_base(std::move(base))
        , m_definition(definition)
    {
    }

    /// The finding's index, if `request` is now its case.
    std::optional<std::size_t> add(const Hazard& hazard, const Request& request);

    std::vector<ProbeFinding>& findings() { return m_findings; }
    /// Begins the message with how the case differs from the base, as in "with parts = 0".
    void nameConditions(ProbeFinding& finding) const;

private:
    Request m_base;
    const Definition& m_definition;
    std::vector<ProbeFinding> m_findings;
};

} // namespace opwright::runner
