#pragma once

#include "core/diagnostic.h"
#include "stub/kernel_entry.h"

// The two ways in which a kernel tells tiling keys apart: by template arguments, and by branches.
namespace opwright::runner {

/// How the scanner is to spell `TILING_KEY_VAR`, so that comparisons with it can be found.
std::string markedKey(std::uint64_t key);

/// What a tiling key selects.
struct Selection
{
    /// As in "<1, half>"; empty for an entry that is no template.
    std::string templateArguments;
    /// That of `ASCENDC_TPL_TILING_STRUCT_SEL`, if any.
    std::string tilingStruct;
    bool launchesCubeCores = false;
};

/// Fails with `no-kernel-for-key`, or with `kernel-not-run` where the declarations cannot be read.
tl::expected<Selection, Diagnostic> selectKernel(cpp::Tokens tokens, const stub::KernelEntry& entry,
                                                 std::uint64_t key);

} // namespace opwright::runner
