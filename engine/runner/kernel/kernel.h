#pragma once

#include "kernel/timeline.h"
#include "runner/child/operator.h"
#include "runner/kernel/options.h"

namespace opwright::runner {

class KernelPrograms;

/// The kernel side of an operator. It is built for each tiling key, set of dtypes and chip when
/// first asked for, and later changes on disk need another `Kernel`. Safe between threads.
class Kernel
{
public:
    /// `host` must outlive it.
    explicit Kernel(const Operator& host);
    ~Kernel();

    /// Runs the kernel on each plan, which is that of the request in the same place. A plan that
    /// launches nothing gives a trace that did not run and has no findings. An error means that
    /// the machine or a file of the case is at fault.
    std::vector<Result<kernel::Trace>> trace(std::span<const Request> requests,
                                             std::span<const Plan> plans,
                                             const TraceOptions& options,
                                             const Progress& progress) const;
    Result<kernel::Trace> trace(const Request& request, const Plan& plan,
                                const TraceOptions& options, const Progress& progress) const;
    /// What one core does, by pipe.
    kernel::Timeline timeline(const Request& request, const Plan& plan, std::uint32_t core,
                              const Progress& progress) const;

    /// The user's files that the kernel was read from so far. A change to one outdates it.
    std::vector<std::string> files() const;

private:
    const Operator& m_host;
    std::unique_ptr<KernelPrograms> m_programs;
};

/// What a trace can find. A rule with two severities is there twice.
const std::vector<HazardRule>& kernelRules();

} // namespace opwright::runner
