#pragma once

#include "model/common/problems_model.h"
#include "tiling/function.h"

namespace opwright::model {

/// What is known to be wrong with the operator that is explored.
struct OperatorFindings
{
    Diagnostics ofBuild;
    /// Of the explorer's case.
    std::vector<tiling::Hazard> ofCase;
    Diagnostics ofProbe;
    /// The function has tiled a case, whatever the build said of its starting case.
    bool tiledACase = false;

    /// A fault that both the case and the probe met is in it once.
    Diagnostics all() const;
};

} // namespace opwright::model
