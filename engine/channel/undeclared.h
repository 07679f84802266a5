#pragma once

#include "channel/kernel_source.h"
#include "channel/verdict.h"

namespace opwright::channel {

/// Widens a verdict by declarations to the entries and tiling keys that declare no type. Their
/// units are those of the APIs that their code, and what it names, uses.
void addUndeclaredCode(const KernelSource& kernel, Verdict& verdict);

} // namespace opwright::channel
