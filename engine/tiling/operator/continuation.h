#pragma once

#include "tiling/sweep/session.h"

namespace opwright::tiling::user {

/// As much of `session` as still makes sense for a new build of its operator: the case unless
/// ports or attributes have changed, and the charts of those fields that are still there.
Session continuedSession(Session session, const Description& now);

} // namespace opwright::tiling::user
