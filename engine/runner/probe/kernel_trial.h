#pragma once

#include "runner/kernel/kernel.h"
#include "runner/probe/trial.h"

#include <set>

namespace opwright::runner {

/// So many kernels are built for one chip, each for one tiling key and set of dtypes.
inline constexpr std::size_t maxProbedKernels = 32;

/// A case that the host launches, with its outputs as inference left them.
struct ProbedLaunch
{
    Request request;
    Plan plan;
    /// These tensors are given room; see `ShapeFit`.
    std::set<std::size_t> doubted;

    /// What tells one build of the kernel from another.
    using Variant = std::pair<std::uint64_t, std::vector<Dtype>>;
    Variant variant() const;
    /// The same for launches that the kernel cannot tell apart.
    std::string fingerprint() const;
};

/// Runs the kernel on the probe's cases. After an error no run has findings, as for `Trial`.
class KernelTrial
{
public:
    KernelTrial(Trial& host, Progress progress);

    /// For each case its launch; none where the host refuses it, has an error of its own, or
    /// where every output is empty.
    std::vector<std::optional<ProbedLaunch>> launches(std::span<const Request> requests);
    /// A launch that needs one kernel too many gives a trace that did not run.
    std::vector<kernel::Trace> run(std::span<const ProbedLaunch> launches,
                                   const TraceOptions& options);

    /// How many kernels were wanted and not built, unless none of the others started either.
    std::size_t leftOut() const { return m_anyStarted ? m_leftOut.size() : 0; }
    const Result<>& state() const { return m_state; }

private:
    bool admits(const ProbedLaunch& launch);

    Trial& m_host;
    Progress m_progress;
    Result<> m_state;
    bool m_anyStarted = false;
    std::set<ProbedLaunch::Variant> m_built;
    std::set<ProbedLaunch::Variant> m_leftOut;
};

} // namespace opwright::runner
