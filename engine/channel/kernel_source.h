#pragma once

#include "channel/request.h"
#include "cpp/preprocessor.h"
#include "stub/kernel_entry.h"

namespace opwright::tree {
class IncludeSearch;
}

namespace opwright::channel {

/// A kernel's source with its includes, as the vendor's compiler sees it for the request's chip.
/// The build sets further macros, such as the dtypes, so a branch on one of those is kept.
struct KernelSource
{
    /// For a cube core. Its `files` and `missingIncludes` hold those of `vectorSide` too.
    cpp::Unit unit;
    /// Those of the file itself, or of its includes if it has none.
    std::vector<stub::KernelEntry> entries;
    /// For a vector core, where the source tells the two apart.
    std::optional<cpp::Unit> vectorSide;
    /// Its path, its operator's binaries or its having no entry for the request's chip show that it
    /// serves others. It is then read for those.
    bool isForOtherChips = false;

    const Source& source() const { return unit.files.front()->source(); }
    /// The tokens of each side that differs.
    std::vector<cpp::Tokens> sides() const;
};

/// Uses the request's include folders and macros, also those among its compiler options. A request
/// without a chip keeps the branches of every chip.
Result<KernelSource> readKernelSource(const Source& source, const ChannelRequest& request);
/// The same, with what the readings of several kernels can share.
Result<KernelSource> readKernelSource(const Source& source, const ChannelRequest& request,
                                      cpp::FileCache& cache, tree::IncludeSearch& includes);

/// Whether an include, as written, is one of the SDK's API headers. These name every API, used or
/// not, and so are not read.
bool isSdkHeader(std::string_view include);

} // namespace opwright::channel
