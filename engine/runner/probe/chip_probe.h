#pragma once

#include "runner/probe/findings.h"
#include "runner/probe/wraps.h"

#include <set>

namespace opwright::runner {

/// The probe of inference and tiling on one chip.
class ChipProbe
{
public:
    /// `words` are what string attributes are tried with.
    ChipProbe(Trial& trial, Request base, std::vector<std::string> words);

    /// `combinations` are the base in other dtypes and formats. The findings' cases are shrunk.
    ProbeReport run(std::span<const Request> combinations);
    /// The largest of the handy cases that were tiled with no finding, and have an output to fill.
    const std::optional<Request>& launchable() const { return m_launchable; }

private:
    void tryCombination(const Request& base, bool firstOfItsDtype);
    void tryBoundaries(std::span<const Growth> growths);
    void tryWraps(std::span<const Growth> growths);
    std::vector<Plan> tryCases(std::span<const Request> requests);
    /// `tiled` are the dtypes of the first input of which some case was tiled.
    void noteRefusedDtypes(std::span<const Request> combinations, std::set<Dtype> tiled);
    void noteLaunchable(const Request& request, const Plan& plan);
    /// False for a finding that does not hold.
    bool finish(ProbeFinding& finding);

    Trial& m_trial;
    Request m_base;
    std::vector<std::string> m_words;
    ProbeReport m_report;
    FindingTally m_tally;
    /// The one whose case is that of the `size-wrap` finding.
    std::optional<WrapTest> m_wrap;
    /// A sample of the cases that returned.
    std::vector<Request> m_returned;
    std::optional<Request> m_launchable;
    std::size_t m_samplePerBatch = 0;
};

} // namespace opwright::runner
