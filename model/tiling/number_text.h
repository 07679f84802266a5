#pragma once

#include "core/text.h"
#include "model/common/strings.h"
#include "tiling/function.h"

namespace opwright::model {

inline QString countText(std::int64_t count)
{
    return toQString(withThousands(static_cast<std::uint64_t>(count)));
}

inline QString valueText(tiling::Measure::Unit unit, double value)
{
    return toQString(tiling::measureText(unit, value));
}

} // namespace opwright::model
