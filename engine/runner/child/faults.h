#pragma once

#include "runner/child/run.h"

#include <map>
#include <mutex>

namespace opwright::runner {

/// What it takes of a case, beside its outcome, to say what is wrong with it.
struct CaseFacts
{
    std::uint32_t cores = 0;
    bool launchesWhenEmpty = false;
    bool chipListed = true;
};

/// Whether generated aclnn code leaves the tiling function out, since every output is empty.
/// It goes by the shapes in the request, also where inference is to replace them.
bool skipsTiling(const Request& request, const Definition& definition);
CaseFacts factsOf(const Request& request, const Definition& definition);

/// What can be wrong with one case, in the order of the bits of a `HazardMask`.
const std::vector<HazardRule>& faultRules();
HazardMask faultMask(const Outcome& outcome, const CaseFacts& facts);

/// Words outcomes, and finds the line of the operator at which a case died. Safe between threads.
class FaultReporter
{
public:
    explicit FaultReporter(std::string program)
        : m_program(std::move(program))
    {
    }

    /// Everything of a plan but its measures.
    Plan planOf(const Outcome& outcome, const Request& request, const Definition& definition);
    /// Gives `finding` the operator's innermost line of `stack`, if addr2line is there and knows
    /// it.
    void place(Diagnostic& finding, const std::vector<std::uint64_t>& stack);

private:
    std::string m_program;
    std::mutex m_mutex;
    std::map<std::vector<std::uint64_t>, Diagnostic> m_places;
};

} // namespace opwright::runner
