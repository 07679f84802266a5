#pragma once

#include "runner/probe/boundaries.h"
#include "runner/probe/findings.h"
#include "runner/probe/kernel_starts.h"

namespace opwright::runner {

/// The kernel's part of the probe of one chip.
class KernelProbe
{
public:
    struct Setting
    {
        /// The user vouches for the shapes of the base.
        bool shapesGiven = false;
        /// Also more than 2^32 elements. Past a wrap in the host, that only repeats the wrap.
        bool triesHuge = true;
        /// What string attributes are tried with.
        std::vector<std::string> words;
    };

    KernelProbe(Trial& host, Request base, Setting setting, const Progress& progress);

    /// `combinations` are the base in other dtypes and formats. The findings' cases are shrunk.
    Result<ProbeReport> run(std::span<const Request> combinations);

private:
    /// A launch, and what is known of the shapes that it was made from.
    struct Case
    {
        ProbedLaunch launch;
        const ShapeFit* fit = nullptr;
    };

    void runFrom(const KernelStart& first, std::span<const Request> combinations);
    void sayWhatWasNotChecked(const KernelStart& start);
    void addSizes(const KernelStart& start, bool thorough);
    void addVariations(const KernelStart& start);
    void add(std::span<const Request> requests, const ShapeFit& fit);
    void runBySize();
    void runCases(std::span<const Case> cases, const TraceOptions& options);
    void note(const ProbedLaunch& launch, const kernel::Trace& trace);
    std::vector<Plan> hazardsOf(std::span<const Request> requests, const Case& like);
    void finish(ProbeFinding& finding, const Case& shown);

    Trial& m_host;
    KernelTrial m_trial;
    KernelStarts m_starts;
    Setting m_setting;
    Request m_base;
    FindingTally m_tally;
    /// By the index of a finding, the case that it has.
    std::map<std::size_t, Case> m_shown;
    std::vector<Case> m_waiting;
    /// Of each case so far, all that the kernel can tell.
    std::set<std::string> m_seen;
    /// What the cases that were tried for shrinking have shown.
    std::map<std::pair<const ShapeFit*, std::string>, std::vector<Hazard>> m_tried;
    /// The kernels of which a run came to its end.
    std::set<ProbedLaunch::Variant> m_ran;
    /// Those of which a run did not, with what its trace says of that.
    std::map<ProbedLaunch::Variant, std::optional<ProbeFinding>> m_stopped;
    ProbeReport m_report;
};

} // namespace opwright::runner
