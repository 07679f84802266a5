#pragma once

#include "runner/child/run.h"

#include <map>

namespace opwright::runner {

/// What can be wrong with one case, in the order of the bits of a `HazardMask`.
const std::vector<HazardRule>& faultRules();
HazardMask faultMask(const Outcome& outcome, std::uint32_t cores);

/// Words outcomes, and finds the line of the operator at which a case died.
class FaultReporter
{
public:
    explicit FaultReporter(std::string program)
        : m_program(std::move(program))
    {
    }

    /// Everything of a plan but its measures.
    Plan planOf(const Outcome& outcome, std::uint32_t cores);

private:
    /// With a source and a range only if addr2line is there and knows them.
    const Diagnostic& placeOf(const std::vector<std::uint64_t>& stack);

    std::string m_program;
    std::map<std::vector<std::uint64_t>, Diagnostic> m_places;
};

} // namespace opwright::runner
