#pragma once

#include "runner/load.h"
#include "tiling/sweep/session.h"

namespace opwright::runner {

/// With the struct of the session's case and, while a charted field is still unknown, those of a
/// sample of its ranges.
Loaded withStructsOfSession(Loaded loaded, const Session& session, const Progress& progress = {});

/// `session` for a new build of its operator: the case with any tensor or attribute that it now
/// needs, and the charts of those fields that are still there. Another operator type starts afresh.
Session continuedSession(Session session, const Description& now);

} // namespace opwright::runner
