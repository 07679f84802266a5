#pragma once

#include "../arithmetic.h"
#include "../arrange.h"
#include "../select.h"

// Calls on tensors that only a 950 has.
namespace AscendC {

STANDIN_WITH_SCALAR(Ands, And)
STANDIN_WITH_SCALAR(Ors, Or)
STANDIN_BINARY(Prelu, LeakyRelu)

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_SCALAR_FIRST(Name, operation)                                                      \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, device::Same<T> scalar, const LocalTensor<T>& src,        \
              int32_t count)                                                                       \
    {                                                                                              \
        device::compute(device::Operation::operation, dst.operand(),                               \
                        device::scalarOperand(scalar), src.operand(), device::first(count));       \
    }
#define STANDIN_SHIFT_BY_TENSOR(Name)                                                              \
    template <class T, class U>                                                                    \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<U>& bits,    \
              int32_t count)                                                                       \
    {                                                                                              \
        device::compute(device::Operation::Name, dst.operand(), src.operand(), bits.operand(),     \
                        device::first(count));                                                     \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_SCALAR_FIRST(Adds, Add)
STANDIN_SCALAR_FIRST(Subs, Subtract)
STANDIN_SCALAR_FIRST(Muls, Multiply)
STANDIN_SCALAR_FIRST(Divs, Divide)
STANDIN_SCALAR_FIRST(Maxs, Max)
STANDIN_SCALAR_FIRST(Mins, Min)
STANDIN_SCALAR_FIRST(Ands, And)
STANDIN_SCALAR_FIRST(Ors, Or)
STANDIN_SHIFT_BY_TENSOR(ShiftLeft)
STANDIN_SHIFT_BY_TENSOR(ShiftRight)

template <class T>
void Copy(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    device::move(dst.operand(), src.operand(), device::first(count));
}

/// Fills the target with the source's first element.
template <class T>
void Duplicate(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t count)
{
    const uint32_t targetShape = count;
    const uint32_t sourceShape = 1;
    device::broadcast(dst.operand(), src.place, &targetShape, &sourceShape, 1);
}

struct BroadcastTiling
{
    uint32_t rank = 0;
    uint32_t oriDstShape[9] = {};
    uint32_t oriSrcShape[9] = {};
};

template <class T, int rank = -1, uint32_t* = nullptr, uint32_t* = nullptr>
void GetBroadcastTilingInfo(uint32_t axes, const uint32_t* dstShape, const uint32_t* srcShape,
                            bool /*srcInnerPad*/, BroadcastTiling& tiling)
{
    tiling.rank = axes;
    for (uint32_t axis = 0; axis < axes && axis < 9; ++axis) {
        tiling.oriDstShape[axis] = dstShape[axis];
        tiling.oriSrcShape[axis] = srcShape[axis];
    }
}
template <class T, int rank = -1, uint32_t* = nullptr, uint32_t* = nullptr, bool = false>
void Broadcast(const LocalTensor<T>& dst, const LocalTensor<T>& src, const uint32_t* /*dstShape*/,
               const uint32_t* /*srcShape*/, const BroadcastTiling* tiling)
{
    device::broadcast(dst.operand(), src.place, tiling->oriDstShape, tiling->oriSrcShape,
                      static_cast<int>(tiling->rank));
}

} // namespace AscendC
