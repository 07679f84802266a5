#pragma once

#include "lanes.h"

// A comparison gives one bit for each lane, the lowest bit first, and a selection reads them.
namespace AscendC {

/// These two are in the order of `device::Comparison` and `device::Selection`.
enum class CMPMODE : uint8_t { LT, GT, EQ, LE, GE, NE };
enum class SELMODE : uint8_t { VSEL_CMPMASK_SPR, VSEL_TENSOR_SCALAR_MODE, VSEL_TENSOR_TENSOR_MODE };

template <class T, class U>
void Compare(const LocalTensor<U>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
             CMPMODE mode, uint32_t count)
{
    device::compare(&dst.place, src0.operand(), src1.operand(),
                    static_cast<device::Comparison>(mode), device::first(count));
}
template <class T, class U, bool isSetMask = true>
void Compare(const LocalTensor<U>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
             CMPMODE mode, device::Mask mask, device::Repeats repeats,
             const BinaryRepeatParams& strides)
{
    device::compare(&dst.place, strides.left(src0), strides.right(src1),
                    static_cast<device::Comparison>(mode), mask.repeated(repeats, isSetMask));
}
/// Into the compare register.
template <class T, bool isSetMask = true>
void Compare(const LocalTensor<T>& src0, const LocalTensor<T>& src1, CMPMODE mode,
             device::Mask mask, const BinaryRepeatParams& strides)
{
    device::compare(nullptr, strides.left(src0), strides.right(src1),
                    static_cast<device::Comparison>(mode), mask.repeated(1, isSetMask));
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_COMPARE_SCALAR(Name)                                                               \
    template <class T, class U>                                                                    \
    void Name(const LocalTensor<U>& dst, const LocalTensor<T>& src, device::Same<T> scalar,        \
              CMPMODE mode, uint32_t count)                                                        \
    {                                                                                              \
        device::compare(&dst.place, src.operand(), device::scalarOperand(scalar),                  \
                        static_cast<device::Comparison>(mode), device::first(count));              \
    }                                                                                              \
    template <class T, class U, bool isSetMask = true>                                             \
    void Name(const LocalTensor<U>& dst, const LocalTensor<T>& src, device::Same<T> scalar,        \
              CMPMODE mode, device::Mask mask, device::Repeats repeats,                            \
              const UnaryRepeatParams& strides)                                                    \
    {                                                                                              \
        device::compare(&dst.place, strides.source(src), device::scalarOperand(scalar),            \
                        static_cast<device::Comparison>(mode), mask.repeated(repeats, isSetMask)); \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_COMPARE_SCALAR(CompareScalar)
STANDIN_COMPARE_SCALAR(Compares)

template <class T>
void GetCmpMask(const LocalTensor<T>& dst)
{
    device::moveCompareRegister(dst.place, true);
}
template <class T>
void SetCmpMask(const LocalTensor<T>& src)
{
    device::moveCompareRegister(src.place, false);
}

template <class T, class U>
void Select(const LocalTensor<T>& dst, const LocalTensor<U>& bits, const LocalTensor<T>& src0,
            const LocalTensor<T>& src1, SELMODE mode, uint32_t count)
{
    device::select(dst.operand(), &bits.place, src0.operand(), src1.operand(),
                   static_cast<device::Selection>(mode), device::first(count));
}
template <class T, class U>
void Select(const LocalTensor<T>& dst, const LocalTensor<U>& bits, const LocalTensor<T>& src0,
            device::Same<T> scalar, SELMODE mode, uint32_t count)
{
    device::select(dst.operand(), &bits.place, src0.operand(), device::scalarOperand(scalar),
                   static_cast<device::Selection>(mode), device::first(count));
}
template <class T, class U, bool isSetMask = true>
void Select(const LocalTensor<T>& dst, const LocalTensor<U>& bits, const LocalTensor<T>& src0,
            const LocalTensor<T>& src1, SELMODE mode, device::Mask mask, device::Repeats repeats,
            const BinaryRepeatParams& strides)
{
    device::select(strides.target(dst), &bits.place, strides.left(src0), strides.right(src1),
                   static_cast<device::Selection>(mode), mask.repeated(repeats, isSetMask));
}
template <class T, class U, bool isSetMask = true>
void Select(const LocalTensor<T>& dst, const LocalTensor<U>& bits, const LocalTensor<T>& src0,
            device::Same<T> scalar, SELMODE mode, device::Mask mask, device::Repeats repeats,
            const BinaryRepeatParams& strides)
{
    device::select(strides.target(dst), &bits.place, strides.left(src0),
                   device::scalarOperand(scalar), static_cast<device::Selection>(mode),
                   mask.repeated(repeats, isSetMask));
}
/// By the compare register and the mask register.
template <class T, SELMODE mode>
void Select(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,
            device::Repeats repeats, const BinaryRepeatParams& strides)
{
    if (mode != SELMODE::VSEL_CMPMASK_SPR)
        device::missing("Select with an address in the compare register");
    device::select(strides.target(dst), nullptr, strides.left(src0), strides.right(src1),
                   device::Selection::SameBits, device::Mask(0).repeated(repeats, false));
}

} // namespace AscendC
