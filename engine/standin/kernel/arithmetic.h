#pragma once

#include "lanes.h"

#include <cmath>

// In these macros `run` is `compute` with an `Operation`, or `evaluate` with a function.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_UNARY(Name, run, what)                                                             \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t count)                 \
    {                                                                                              \
        device::run(what, dst.operand(), src.operand(), src.operand(), device::first(count));      \
    }                                                                                              \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, device::Mask mask,             \
              device::Repeats repeats, const UnaryRepeatParams& strides)                           \
    {                                                                                              \
        device::run(what, strides.target(dst), strides.source(src), strides.source(src),           \
                    mask.repeated(repeats, isSetMask));                                            \
    }

#define STANDIN_BINARY(Name, operation)                                                            \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,   \
              int32_t count)                                                                       \
    {                                                                                              \
        device::compute(device::Operation::operation, dst.operand(), src0.operand(),               \
                        src1.operand(), device::first(count));                                     \
    }                                                                                              \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src0, const LocalTensor<T>& src1,   \
              device::Mask mask, device::Repeats repeats, const BinaryRepeatParams& strides)       \
    {                                                                                              \
        device::compute(device::Operation::operation, strides.target(dst), strides.left(src0),     \
                        strides.right(src1), mask.repeated(repeats, isSetMask));                   \
    }

/// The target may be of another type than the sources.
#define STANDIN_MIXED(Name, operation)                                                             \
    template <class T, class U, bool isSetMask = true>                                             \
    void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,   \
              int32_t count)                                                                       \
    {                                                                                              \
        device::compute(device::Operation::operation, dst.operand(), src0.operand(),               \
                        src1.operand(), device::first(count));                                     \
    }                                                                                              \
    template <class T, class U, bool isSetMask = true>                                             \
    void Name(const LocalTensor<T>& dst, const LocalTensor<U>& src0, const LocalTensor<U>& src1,   \
              device::Mask mask, device::Repeats repeats, const BinaryRepeatParams& strides)       \
    {                                                                                              \
        device::compute(device::Operation::operation, strides.target(dst), strides.left(src0),     \
                        strides.right(src1), mask.repeated(repeats, isSetMask));                   \
    }

#define STANDIN_WITH_SCALAR(Name, operation)                                                       \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, device::Same<T> scalar,        \
              int32_t count)                                                                       \
    {                                                                                              \
        device::compute(device::Operation::operation, dst.operand(), src.operand(),                \
                        device::scalarOperand(scalar), device::first(count, isSetMask));           \
    }                                                                                              \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, device::Same<T> scalar,        \
              device::Mask mask, device::Repeats repeats, const UnaryRepeatParams& strides)        \
    {                                                                                              \
        device::compute(device::Operation::operation, strides.target(dst), strides.source(src),    \
                        device::scalarOperand(scalar), mask.repeated(repeats, isSetMask));         \
    }

/// A function of `x`, and perhaps of `y`, for `evaluate`.
#define STANDIN_FORMULA(formula)                                                                   \
    +[](double x, [[maybe_unused]] double y) -> double { return formula; }
// NOLINTEND(bugprone-macro-parentheses)

namespace AscendC {

STANDIN_BINARY(Add, Add)
STANDIN_BINARY(Sub, Subtract)
STANDIN_BINARY(Mul, Multiply)
STANDIN_BINARY(Div, Divide)
STANDIN_BINARY(Max, Max)
STANDIN_BINARY(Min, Min)
STANDIN_BINARY(And, And)
STANDIN_BINARY(Or, Or)
STANDIN_BINARY(AddRelu, AddRelu)
STANDIN_BINARY(SubRelu, SubtractRelu)
STANDIN_BINARY(FusedMulAdd, ScaleAdd)
STANDIN_BINARY(FusedMulAddRelu, ScaleAddRelu)
STANDIN_BINARY(MulAddRelu, ScaleAddRelu)

STANDIN_MIXED(MulAddDst, AddProduct)
STANDIN_MIXED(MulCast, Multiply)
STANDIN_MIXED(AddReluCast, AddRelu)
STANDIN_MIXED(SubReluCast, SubtractRelu)

STANDIN_WITH_SCALAR(Adds, Add)
STANDIN_WITH_SCALAR(Subs, Subtract)
STANDIN_WITH_SCALAR(Muls, Multiply)
STANDIN_WITH_SCALAR(Divs, Divide)
STANDIN_WITH_SCALAR(Maxs, Max)
STANDIN_WITH_SCALAR(Mins, Min)
STANDIN_WITH_SCALAR(LeakyRelu, LeakyRelu)
STANDIN_WITH_SCALAR(ShiftLeft, ShiftLeft)
STANDIN_WITH_SCALAR(ShiftRight, ShiftRight)

STANDIN_UNARY(Abs, compute, device::Operation::Abs)
STANDIN_UNARY(Neg, compute, device::Operation::Negate)
STANDIN_UNARY(Not, compute, device::Operation::Not)
STANDIN_UNARY(Relu, compute, device::Operation::Relu)
STANDIN_UNARY(Exp, evaluate, STANDIN_FORMULA(std::exp(x)))
STANDIN_UNARY(Ln, evaluate, STANDIN_FORMULA(std::log(x)))
STANDIN_UNARY(Sqrt, evaluate, STANDIN_FORMULA(std::sqrt(x)))
STANDIN_UNARY(Rsqrt, evaluate, STANDIN_FORMULA(1 / std::sqrt(x)))
STANDIN_UNARY(Reciprocal, evaluate, STANDIN_FORMULA(1 / x))

template <class T, bool isSetMask = true>
void ShiftRight(const LocalTensor<T>& dst, const LocalTensor<T>& src, device::Same<T> bits,
                device::Mask mask, device::Repeats repeats, const UnaryRepeatParams& strides,
                bool rounds)
{
    device::compute(rounds ? device::Operation::ShiftRightRounded : device::Operation::ShiftRight,
                    strides.target(dst), strides.source(src), device::scalarOperand(bits),
                    mask.repeated(repeats, isSetMask));
}

/// dst += src * scalar
template <class T, class U, bool isSetMask = true>
void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, device::Same<U> scalar,
          int32_t count)
{
    device::compute(device::Operation::AddProduct, dst.operand(), src.operand(),
                    device::scalarOperand(scalar), device::first(count));
}
template <class T, class U, bool isSetMask = true>
void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, device::Same<U> scalar,
          device::Mask mask, device::Repeats repeats, const UnaryRepeatParams& strides)
{
    device::compute(device::Operation::AddProduct, strides.target(dst), strides.source(src),
                    device::scalarOperand(scalar), mask.repeated(repeats, isSetMask));
}
template <class T, class U, bool isReuseSource = false>
void Axpy(const LocalTensor<T>& dst, const LocalTensor<U>& src, device::Same<U> scalar,
          const LocalTensor<uint8_t>& /*scratch*/, uint32_t count)
{
    Axpy(dst, src, scalar, count);
}

} // namespace AscendC
