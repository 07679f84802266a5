#pragma once

#include "../arithmetic.h"
#include "../ascend950/algorithms.h"
#include "../select.h"
#include "registers.h"

// In these macros `run` is `compute` with an `Operation`, or `evaluate` with a function.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_REG_UNARY(Name, run, what)                                                         \
    template <class T = DefaultType, auto mode = MaskMergeMode::ZEROING, class U,                  \
              class = lanes::Lane<U>>                                                              \
    void Name(U& dst, const U& src, const MaskReg& mask)                                           \
    {                                                                                              \
        const lanes::Vector source = lanes::vectorOf(src);                                         \
        lanes::run(what, lanes::vectorOf(dst), source, source, mask, lanes::others<mode>);         \
    }

#define STANDIN_REG_BINARY(Name, operation)                                                        \
    template <class T = DefaultType, auto mode = MaskMergeMode::ZEROING, class U,                  \
              class = lanes::Lane<U>>                                                              \
    void Name(U& dst, const U& src0, const U& src1, const MaskReg& mask)                           \
    {                                                                                              \
        lanes::compute(device::Operation::operation, lanes::vectorOf(dst), lanes::vectorOf(src0),  \
                       lanes::vectorOf(src1), mask, lanes::others<mode>);                          \
    }

#define STANDIN_REG_WITH_SCALAR(Name, operation)                                                   \
    template <class T = DefaultType, class Scalar, MaskMergeMode mode = MaskMergeMode::ZEROING,    \
              class U>                                                                             \
    void Name(U& dst, const U& src, Scalar scalar, const MaskReg& mask)                            \
    {                                                                                              \
        const auto value = static_cast<lanes::Lane<U>>(scalar);                                    \
        lanes::compute(device::Operation::operation, lanes::vectorOf(dst), lanes::vectorOf(src),   \
                       lanes::filledWith(value), mask, lanes::others<mode>);                       \
    }

#define STANDIN_REG_SHIFT(Name)                                                                    \
    template <class T = DefaultType, class = DefaultType,                                          \
              MaskMergeMode mode = MaskMergeMode::ZEROING, class U, class Bits>                    \
    void Name(U& dst, const U& src, const Bits& bits, const MaskReg& mask)                         \
    {                                                                                              \
        lanes::compute(device::Operation::Name, lanes::vectorOf(dst), lanes::vectorOf(src),        \
                       lanes::vectorOf(bits), mask, lanes::others<mode>);                          \
    }

/// `first` is what the form without an incoming carry takes for it.
#define STANDIN_REG_CARRYING(Name, NameWithCarry, subtracts, first)                                \
    template <class T = DefaultType, class U>                                                      \
    void NameWithCarry(MaskReg& carry, U& dst, const U& src0, const U& src1,                       \
                       const lanes::Predicate& carried, const MaskReg& mask)                       \
    {                                                                                              \
        lanes::addWithCarry(carry, lanes::vectorOf(dst), lanes::vectorOf(src0),                    \
                            lanes::vectorOf(src1), carried, subtracts, mask);                      \
    }                                                                                              \
    template <class T = DefaultType, class U>                                                      \
    void Name(MaskReg& carry, U& dst, const U& src0, const U& src1, const MaskReg& mask)           \
    {                                                                                              \
        NameWithCarry(carry, dst, src0, src1, first, mask);                                        \
    }

/// The precision that these ask for changes nothing here.
#define STANDIN_REG_MODE(Name, ...)                                                                \
    struct Name##SpecificMode                                                                      \
    {                                                                                              \
        MaskMergeMode mrgMode = MaskMergeMode::ZEROING;                                            \
        __VA_ARGS__                                                                                \
        Name##Algo algo = Name##Algo::INTRINSIC;                                                   \
    };
// NOLINTEND(bugprone-macro-parentheses)

namespace AscendC::Reg {

STANDIN_REG_MODE(Exp, )
STANDIN_REG_MODE(Ln, )
STANDIN_REG_MODE(Log, )
STANDIN_REG_MODE(Log2, )
STANDIN_REG_MODE(Log10, )
STANDIN_REG_MODE(Div, bool precisionMode = false;)
STANDIN_REG_MODE(Sqrt, bool precisionMode = false;)

STANDIN_REG_BINARY(Add, Add)
STANDIN_REG_BINARY(Sub, Subtract)
STANDIN_REG_BINARY(Mul, Multiply)
STANDIN_REG_BINARY(Div, Divide)
STANDIN_REG_BINARY(Max, Max)
STANDIN_REG_BINARY(Min, Min)
STANDIN_REG_BINARY(And, And)
STANDIN_REG_BINARY(Or, Or)
STANDIN_REG_BINARY(Xor, Xor)
STANDIN_REG_BINARY(Prelu, LeakyRelu)
STANDIN_REG_BINARY(MulAddDst, AddProduct)
STANDIN_REG_BINARY(Mula, AddProduct)
STANDIN_REG_BINARY(MulDstAdd, ScaleAdd)
STANDIN_REG_BINARY(FusedMulDstAdd, ScaleAdd)
STANDIN_REG_SHIFT(ShiftLeft)
STANDIN_REG_SHIFT(ShiftRight)
STANDIN_REG_CARRYING(Add, AddC, false, lanes::Predicate())
STANDIN_REG_CARRYING(Sub, SubC, true, lanes::everyLane)

STANDIN_REG_WITH_SCALAR(Adds, Add)
STANDIN_REG_WITH_SCALAR(Muls, Multiply)
STANDIN_REG_WITH_SCALAR(Maxs, Max)
STANDIN_REG_WITH_SCALAR(Mins, Min)
STANDIN_REG_WITH_SCALAR(ShiftLefts, ShiftLeft)
STANDIN_REG_WITH_SCALAR(ShiftRights, ShiftRight)
STANDIN_REG_WITH_SCALAR(LeakyRelu, LeakyRelu)
STANDIN_REG_WITH_SCALAR(Axpy, AddProduct)

STANDIN_REG_UNARY(Abs, compute, device::Operation::Abs)
STANDIN_REG_UNARY(Neg, compute, device::Operation::Negate)
STANDIN_REG_UNARY(Not, compute, device::Operation::Not)
STANDIN_REG_UNARY(Relu, compute, device::Operation::Relu)
STANDIN_REG_UNARY(Exp, evaluate, STANDIN_FORMULA(std::exp(x)))
STANDIN_REG_UNARY(Sqrt, evaluate, STANDIN_FORMULA(std::sqrt(x)))
STANDIN_REG_UNARY(Ln, evaluate, STANDIN_FORMULA(std::log(x)))
STANDIN_REG_UNARY(Log, evaluate, STANDIN_FORMULA(std::log(x)))
STANDIN_REG_UNARY(Log2, evaluate, STANDIN_FORMULA(std::log2(x)))
STANDIN_REG_UNARY(Log10, evaluate, STANDIN_FORMULA(std::log10(x)))

template <class T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, class U>
void AbsSub(U& dst, const U& src0, const U& src1, const MaskReg& mask)
{
    Sub<T, mode>(dst, src0, src1, mask);
    Abs<T, mode>(dst, dst, mask);
}
STANDIN_ALSO_NAMED(AbsSub, FusedAbsSub)

/// The low and the high half of each product.
template <class T = DefaultType, class U>
void Mull(U& dst0, U& dst1, const U& src0, const U& src1, const MaskReg& mask)
{
    lanes::multiplyWide(lanes::vectorOf(dst0), lanes::vectorOf(dst1), lanes::vectorOf(src0),
                        lanes::vectorOf(src1), mask);
}

template <class T = DefaultType, CMPMODE mode = CMPMODE::EQ, class U>
void Compare(MaskReg& dst, const U& src0, const U& src1, const MaskReg& mask)
{
    lanes::compare(dst, lanes::vectorOf(src0), lanes::vectorOf(src1),
                   static_cast<device::Comparison>(mode), mask);
}
template <class T = DefaultType, CMPMODE mode = CMPMODE::EQ, class U, class Scalar>
void Compares(MaskReg& dst, const U& src, Scalar scalar, const MaskReg& mask)
{
    const auto value = static_cast<lanes::Lane<U>>(scalar);
    lanes::compare(dst, lanes::vectorOf(src), lanes::filledWith(value),
                   static_cast<device::Comparison>(mode), mask);
}
template <class T = DefaultType, CMPMODE mode = CMPMODE::EQ, class U, class Scalar>
void CompareScalar(MaskReg& dst, const U& src, Scalar scalar, const MaskReg& mask)
{
    Compares<T, mode>(dst, src, scalar, mask);
}

} // namespace AscendC::Reg
