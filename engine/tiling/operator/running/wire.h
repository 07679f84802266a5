#pragma once

// The harness is compiled from these very files, so the two sides cannot drift apart.
#include "../../../../resources/standin/harness/wire.h"
#include "../../../../resources/standin/standin/hooks.h"
#include "../../../../resources/standin/standin/types.h"

namespace opwright::tiling::user {

namespace wire = standin::wire;

} // namespace opwright::tiling::user
