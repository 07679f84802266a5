#pragma once

#include "channel/kernel_source.h"
#include "channel/verdict.h"

namespace opwright::channel {

/// The channel of a kernel's source on a 910B. `Method::Auto` takes the first of: a declared
/// type, `KfcServer`, the vendor's compiler if it is installed, and API use.
Result<Verdict> judgeSource(const KernelSource& kernel, const ChannelRequest& request);

} // namespace opwright::channel
