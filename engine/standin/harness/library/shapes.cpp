#include "standin/host/broadcast_inference.h"
#include "standin/host/elementwise_inference.h"
#include "standin/host/reduce_inference.h"

namespace Ops::Base {
namespace {

/// Counting from the last axis; 1 before the first.
int64_t extentFromEnd(const gert::Shape& shape, size_t place)
{
    return place <= shape.GetDimNum() ? shape.GetDim(shape.GetDimNum() - place) : 1;
}

bool broadcastInto(gert::Shape& result, const gert::Shape& other)
{
    if (IsUnknownRank(result) || IsUnknownRank(other)) {
        SetUnknownRank(result);
        return true;
    }
    gert::Shape merged;
    for (size_t place = std::max(result.GetDimNum(), other.GetDimNum()); place > 0; --place) {
        const int64_t left = extentFromEnd(result, place);
        const int64_t right = extentFromEnd(other, place);
        const bool leftYields = left == 1 || (left == ge::UNKNOWN_DIM && right != 1);
        OP_CHECK_IF(!leftYields && left != right && right != 1 && right != ge::UNKNOWN_DIM,
                    OP_LOGE("", "the shapes %s and %s do not broadcast", ToString(result).c_str(),
                            ToString(other).c_str()),
                    return false);
        merged.AppendDim(leftYields ? right : left);
    }
    result = merged;
    return true;
}

} // namespace

void SetUnknownRank(gert::Shape& shape)
{
    shape = {ge::UNKNOWN_DIM_NUM};
}

bool IsUnknownRank(const gert::Shape& shape)
{
    return shape.GetDimNum() == 1 && shape[0] == ge::UNKNOWN_DIM_NUM;
}

void SetUnknownShape(int64_t rank, gert::Shape& shape)
{
    OP_CHECK_IF(rank < 0, OP_LOGE("", "a rank cannot be %" PRId64, rank), return);
    shape.SetDimNum(static_cast<size_t>(rank));
    for (size_t axis = 0; axis < shape.GetDimNum(); ++axis)
        shape.SetDim(axis, ge::UNKNOWN_DIM);
}

bool IsUnknownShape(const gert::Shape& shape)
{
    for (size_t axis = 0; axis < shape.GetDimNum(); ++axis) {
        if (shape.GetDim(axis) == ge::UNKNOWN_DIM)
            return true;
    }
    return false;
}

bool BroadcastShape(const std::vector<const gert::Shape*>& shapes, gert::Shape* result)
{
    OP_CHECK_IF(shapes.empty(), OP_LOGE("", "there are no shapes to broadcast"), return false);
    *result = *shapes.front();
    return std::all_of(shapes.begin() + 1, shapes.end(),
                       [&](const gert::Shape* shape) { return broadcastInto(*result, *shape); });
}

bool BroadcastShape(const gert::Shape* left, const gert::Shape* right, gert::Shape* result)
{
    return BroadcastShape({left, right}, result);
}

ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context, size_t inputs)
{
    std::vector<const gert::Shape*> shapes;
    for (size_t index = 0; index < inputs; ++index) {
        shapes.push_back(context->GetInputShape(index));
        OP_CHECK_IF(shapes.back() == nullptr, OP_LOGE("", "the case has no input %zu", index),
                    return ge::GRAPH_FAILED);
    }
    gert::Shape* output = context->GetOutputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, output);
    return BroadcastShape(shapes, output) ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
}

ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context)
{
    return InferShape4Broadcast(context, 2);
}

ge::graphStatus InferShape4Elewise(gert::InferShapeContext* context)
{
    return InferShape4Broadcast(context, 1);
}

ge::graphStatus InferShape4Reduce(gert::InferShapeContext* context)
{
    const gert::Tensor* axes = context->GetInputTensor(1);
    const bool* keepsAxes = context->GetAttrs()->GetBool(0);
    gert::Shape* output = context->GetOutputShape(0);
    OP_CHECK_IF(axes == nullptr || keepsAxes == nullptr || output == nullptr,
                OP_LOGE("", "a reduction needs two inputs, an output and an attribute"),
                return ge::GRAPH_FAILED);
    const gert::Shape* input = context->GetInputShape(0);
    const auto count = static_cast<int32_t>(axes->GetShapeSize());
    if (count == 0)
        return InferShape4Elewise(context);
    if (count > 0 && axes->dtype == ge::DT_INT32)
        return ReduceDims<int32_t>(input, axes, count, *keepsAxes, output);
    if (count > 0 && axes->dtype == ge::DT_INT64)
        return ReduceDims<int64_t>(input, axes, count, *keepsAxes, output);
    OP_LOGE("", "the axes must be int32 or int64, and their number known");
    return ge::GRAPH_FAILED;
}

} // namespace Ops::Base

ge::graphStatus standin::reduceShape(const gert::Shape& input, const std::vector<int64_t>& axes,
                                     bool keepsAxes, gert::Shape& result)
{
    const auto rank = static_cast<int64_t>(input.GetDimNum());
    for (const int64_t axis : axes)
        OP_CHECK_IF(!Ops::Base::CheckAxisBounds(std::max<int64_t>(rank, 1), axis),
                    OP_LOGE("", "the shape %s has no axis %" PRId64,
                            Ops::Base::ToString(input).c_str(), axis),
                    return ge::GRAPH_FAILED);
    gert::Shape reduced;
    for (int64_t axis = 0; axis < rank; ++axis) {
        const bool named = std::any_of(axes.begin(), axes.end(), [&](int64_t each) {
            return each == axis || each == axis - rank;
        });
        if (keepsAxes || !named)
            reduced.AppendDim(named ? 1 : input.GetDim(static_cast<size_t>(axis)));
    }
    result = reduced;
    return ge::GRAPH_SUCCESS;
}
