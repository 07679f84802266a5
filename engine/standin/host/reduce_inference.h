#pragma once

#include "inference.h"
#include "log.h"
#include "shapes.h"

namespace standin {

ge::graphStatus reduceShape(const gert::Shape& input, const std::vector<int64_t>& axes,
                            bool keepsAxes, gert::Shape& result);

template <class Axis>
ge::graphStatus reduceShape(const gert::Shape& input, const Axis* axes, int32_t count,
                            bool keepsAxes, gert::Shape& result)
{
    // The vendor's functions do not read the axes here, so they may be null.
    const bool unread = Ops::Base::IsUnknownRank(input) || (input.IsScalar() && !keepsAxes);
    std::vector<int64_t> list;
    for (int32_t index = 0; !unread && index < count; ++index)
        list.push_back(static_cast<int64_t>(axes[index]));
    return reduceShape(input, list, keepsAxes, result);
}

} // namespace standin

namespace Ops::Base {

template <class Axis>
ge::graphStatus ReduceDimsWithKeepDims(const gert::Shape* input, const Axis* axes, int32_t count,
                                       gert::Shape* result)
{
    return standin::reduceShape(*input, axes, count, true, *result);
}

template <class Axis>
ge::graphStatus ReduceDimsWithoutKeepDims(const gert::Shape* input, const Axis* axes, int32_t count,
                                          gert::Shape* result)
{
    return standin::reduceShape(*input, axes, count, false, *result);
}

template <class Axis>
ge::graphStatus ReduceDims(const gert::Shape* input, const gert::Tensor* axes, int32_t count,
                           bool keepsAxes, gert::Shape* result)
{
    return standin::reduceShape(*input, axes->GetData<Axis>(), count, keepsAxes, *result);
}

/// The second input holds the axes, and the first attribute says whether they are kept.
ge::graphStatus InferShape4Reduce(gert::InferShapeContext* context);

} // namespace Ops::Base
