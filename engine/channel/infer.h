#pragma once

#include "channel/kernel_source.h"
#include "channel/verdict.h"

namespace opwright::channel {

/// What a file holds, and on which channel it runs.
struct Kernel
{
    /// Empty for an object file.
    std::vector<stub::KernelEntry> entries;
    Verdict verdict;
};

/// By its bytes, or by its name where too few of them are left.
bool isObjectFile(const SourceText& file);

/// Infers the code channel of a kernel's source or object file.
Result<Kernel> inferChannel(const Source& file, const ChannelRequest& request);
/// The same for a source that is read already.
Result<Kernel> inferChannel(const KernelSource& source, const ChannelRequest& request);

} // namespace opwright::channel
