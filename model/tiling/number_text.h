#pragma once

#include "core/text.h"
#include "model/common/strings.h"
#include "tiling/function.h"

#include <cmath>

namespace opwright::model {

inline QString valueText(tiling::Measure::Unit unit, tiling::Value value)
{
    return toQString(tiling::measureText(unit, value));
}

inline QString countText(std::integral auto count)
{
    return valueText(tiling::Measure::Unit::Count, count);
}

/// A value of a swept range.
inline QString sweptText(const tiling::Knob& knob, std::int64_t value)
{
    return knob.decimals > 0 ? toQString(tiling::knobValueText(knob, value)) : countText(value);
}

} // namespace opwright::model
