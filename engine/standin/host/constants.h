#pragma once

#include "inference.h"
#include "log.h"
#include "tiling_context.h"

namespace standin {

/// Calls `take` with a zero of the type of the input's elements. False, after an error in the log,
/// unless the input is there and holds integers of 32 or 64 bits.
template <class Take>
bool withIntegerType(const gert::Tensor* tensor, int64_t input, const Take& take)
{
    switch (tensor != nullptr ? tensor->GetDataType() : ge::DT_UNDEFINED) {
    case ge::DT_INT32: return take(int32_t{});
    case ge::DT_UINT32: return take(uint32_t{});
    case ge::DT_INT64: return take(int64_t{});
    case ge::DT_UINT64: return take(uint64_t{});
    default: OP_LOGE("", "input %" PRId64 " is no tensor of 32-bit or 64-bit integers", input);
    }
    return false;
}

} // namespace standin

namespace Ops::Base {

// The vendor's header does this, and operators rely on it.
using namespace ge;

template <class Element, class T>
bool GetValueToInteger(const gert::Tensor* tensor, T& value)
{
    const auto* values = tensor->GetData<Element>();
    OP_CHECK_IF(values == nullptr || tensor->GetSize() == 0,
                OP_LOGE("", "an input whose value is needed has none"), return false);
    value = static_cast<T>(*values);
    return true;
}

template <class Element>
bool GetValueToShape(const gert::Tensor* tensor, gert::Shape& shape)
{
    const auto* values = tensor->GetData<Element>();
    OP_CHECK_IF(values == nullptr, OP_LOGE("", "an input whose values are needed has none"),
                return false);
    shape.SetScalar();
    for (size_t index = 0; index < static_cast<size_t>(tensor->GetShapeSize()); ++index)
        shape.AppendDim(static_cast<int64_t>(values[index]));
    return true;
}

template <class Context, class T>
bool GetConstInt(const Context* context, int64_t input, T& value)
{
    const gert::Tensor* tensor = context != nullptr ? context->GetInputTensor(input) : nullptr;
    return standin::withIntegerType(tensor, input, [&](auto element) {
        return Base::GetValueToInteger<decltype(element)>(tensor, value);
    });
}

template <class Context>
bool GetConstIntToShape(const Context* context, int64_t input, gert::Shape& shape)
{
    const gert::Tensor* tensor = context != nullptr ? context->GetInputTensor(input) : nullptr;
    return standin::withIntegerType(tensor, input, [&](auto element) {
        return Base::GetValueToShape<decltype(element)>(tensor, shape);
    });
}

} // namespace Ops::Base
