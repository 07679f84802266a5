#pragma once

#include "channel/request.h"
#include "channel/verdict.h"
#include "core/result.h"

namespace opwright::channel {

/// The channel of a 910B object: by its records unless `method` is `Opcodes`, else by its code.
Result<Verdict> judgeObject(const Source& object, Method method);

} // namespace opwright::channel
