#pragma once

#include "core/text.h"
#include "model/common/strings.h"
#include "tiling/function.h"

#include <cmath>

namespace opwright::model {

/// NaN where there is no plan, or the plan lacks the measure.
inline double measureIn(const Result<tiling::Plan>& plan, std::size_t measure)
{
    return plan && measure < plan->measures.size() ? plan->measures[measure] : std::nan("");
}

inline QString countText(std::int64_t count)
{
    return toQString(withThousands(static_cast<std::uint64_t>(count)));
}

inline QString valueText(tiling::Measure::Unit unit, double value)
{
    return toQString(tiling::measureText(unit, value));
}

} // namespace opwright::model
