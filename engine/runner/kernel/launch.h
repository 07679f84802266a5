#pragma once

#include "runner/kernel/options.h"
#include "runner/kernel/ports.h"
#include "standin/kernel/protocol.h"

namespace opwright::runner {

namespace device = standin::device;

/// The most bytes of all tensors together whose ranges can be traced.
inline constexpr std::int64_t maxTracedBytes = std::int64_t{1} << 45U;

/// What messages call one allocation of global memory, and which tensor it is.
struct Allocation
{
    std::string name;
    Tensor tensor;
};

/// One case, as the kernel's program is given it.
struct Launch
{
    device::Job job;
    /// One for each of the job's regions. The tensors come first, and then the workspace.
    std::vector<Allocation> allocations;

    /// Of the inputs and outputs; more than `maxTracedBytes` where a shape has no size.
    std::int64_t tensorBytes() const;
    /// Whether the case leaves the elements of some input open.
    bool makesUpData() const;
};

/// Fails where a file of the case is not what the case says.
Result<Launch> launchOf(const std::vector<BoundPort>& ports, const Soc& soc, const Plan& plan,
                        const Definition& definition, const TraceOptions& options);

} // namespace opwright::runner
