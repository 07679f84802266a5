#pragma once

#include "export.h"
#include "tensor.h"

namespace Ops::Base {

/// Whether `axis`, which may count from the end, is one of `rank` axes. A scalar has axis 0.
template <class Rank, class Axis>
bool CheckAxisBounds(Rank rank, Axis axis)
{
    const auto axes = static_cast<int64_t>(rank);
    const auto wanted = static_cast<int64_t>(axis);
    return axes == 0 ? wanted == 0 : wanted >= -axes && wanted < axes;
}

void SetUnknownRank(gert::Shape& shape);
bool IsUnknownRank(const gert::Shape& shape);
void SetUnknownShape(int64_t rank, gert::Shape& shape);
bool IsUnknownShape(const gert::Shape& shape);

} // namespace Ops::Base
