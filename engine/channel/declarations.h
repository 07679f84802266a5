#pragma once

#include "channel/kernel_source.h"
#include "channel/verdict.h"

namespace opwright::channel {

/// Adds to `verdict` the kernel types that a source declares: with `KERNEL_TASK_TYPE` or its
/// `_DEFAULT`, in the selections of a templated tiling key, or by an attribute of an entry.
/// A type that does not exist gets a warning.
void addDeclarations(const KernelSource& kernel, Verdict& verdict);

} // namespace opwright::channel
