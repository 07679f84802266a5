#pragma once

#include "channel/request.h"
#include "cpp/preprocessor.h"
#include "stub/kernel_entry.h"

namespace opwright::channel {

/// A kernel's source with its includes, without comments and dead branches. Since the vendor's
/// build sets macros of its own, a branch is dead only if it is so for every value of those.
struct KernelSource
{
    cpp::Unit unit;
    /// Those of the file itself, or of its includes if it has none.
    std::vector<stub::KernelEntry> entries;

    const Source& source() const { return unit.files.front()->source(); }
};

/// Uses the request's include folders and macros, also those among its compiler options.
Result<KernelSource> readKernelSource(const Source& source, const ChannelRequest& request);

} // namespace opwright::channel
