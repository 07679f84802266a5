#pragma once

#include "kernel/trace.h"
#include "runner/child/operator.h"

namespace opwright::runner {

/// An instruction, a row of a copy and a single value are each one step. A run that needs more is
/// cut short. Ten million steps take about a second.
inline constexpr std::int64_t patientSteps = 200'000'000;
inline constexpr std::int64_t hastySteps = 1'000'000;

struct TraceOptions
{
    /// Without them, `Trace::tiles` stays null.
    bool listsTiles = true;
    /// Reads and writes the files that a case names, and computes values where it names any.
    bool usesFiles = false;
    /// Computes values in any case, so that the kernel's log shows them.
    bool computesValues = false;
    std::int64_t maxSteps = patientSteps;
};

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

    /// The user's files that the kernel was read from so far. A change to one outdates it.
    std::vector<std::string> files() const;

private:
    class Programs;

    const Operator& m_host;
    std::unique_ptr<Programs> m_programs;
};

/// What a trace can find. A rule with two severities is there twice.
const std::vector<HazardRule>& kernelRules();

} // namespace opwright::runner
