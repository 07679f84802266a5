#pragma once

#include "../arithmetic.h"
#include "../arrange.h"
#include "../reg/cast.h"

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

// In these forms the first template argument need not be the type of the elements.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_COMPARE_NAMING_ANY_TYPE(Name)                                                      \
    template <class Named, class = void, class T, class U,                                         \
              class = std::enable_if_t<!std::is_same_v<Named, T>>>                                 \
    void Name(const LocalTensor<U>& dst, const LocalTensor<T>& src, device::Same<T> scalar,        \
              CMPMODE mode, uint32_t count)                                                        \
    {                                                                                              \
        Compares(dst, src, scalar, mode, count);                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)
STANDIN_COMPARE_NAMING_ANY_TYPE(Compares)
STANDIN_COMPARE_NAMING_ANY_TYPE(CompareScalar)

template <class T, class U>
void Select(const LocalTensor<T>& dst, const LocalTensor<U>& bits, device::Same<T> scalar,
            const LocalTensor<T>& src, SELMODE /*mode*/, uint32_t count)
{
    device::select(dst.operand(), &bits.place, device::scalarOperand(scalar), src.operand(),
                   device::Selection::WithScalar, device::first(count));
}

/// Rounds to a whole number of the same type.
template <class T, RoundMode mode>
void Truncate(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    const auto whole = [](double x, double /*unused*/) {
        constexpr device::Element single = device::elementOf<float>;
        return static_cast<double>(
            device::rounded(x, single, single, device::reg::roundingOf(mode)));
    };
    device::evaluate(whole, dst.operand(), src.operand(), src.operand(), device::first(count));
}

/// Fills the target with the source's first element.
template <class T>
void Duplicate(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t count)
{
    const uint32_t targetShape = count;
    const uint32_t sourceShape = 1;
    device::broadcast(dst.operand(), src.place, &targetShape, &sourceShape, 1);
}

template <class T>
void Interleave(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1, const LocalTensor<T>& src0,
                const LocalTensor<T>& src1, int32_t count)
{
    device::interleave(dst0.operand(), dst1.place, src0.place, src1.place, count, false);
}
template <class T>
void DeInterleave(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1,
                  const LocalTensor<T>& src0, const LocalTensor<T>& src1, int32_t count)
{
    device::interleave(dst0.operand(), dst1.place, src0.place, src1.place, count, true);
}
/// The even elements go to the first target, and the odd ones to the second.
template <class T>
void DeInterleave(const LocalTensor<T>& dst0, const LocalTensor<T>& dst1, const LocalTensor<T>& src,
                  int32_t count)
{
    device::compress(dst0.place, src.operand(), nullptr, 1, count, 1);
    device::compress(dst1.place, src.operand(), nullptr, 2, count, 1);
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
