#pragma once

#include "arithmetic.h"
#include "select.h"

// `dst = a + b` and `bits = a < b`, which work on the whole of the target or of the sources.
namespace standin::device {

template <class T>
struct Combined
{
    Operation operation;
    const AscendC::LocalTensor<T>& left;
    const AscendC::LocalTensor<T>& right;

    void storeIn(const AscendC::LocalTensor<T>& target) const
    {
        compute(operation, target.operand(), left.operand(), right.operand(),
                first(target.GetSize()));
    }
};

template <class T>
struct Compared
{
    AscendC::CMPMODE mode;
    const AscendC::LocalTensor<T>& left;
    const AscendC::LocalTensor<T>& right;

    template <class U>
    void storeIn(const AscendC::LocalTensor<U>& target) const
    {
        AscendC::Compare(target, left, right, mode, left.GetSize());
    }
};

} // namespace standin::device

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_OPERATOR(sign, Result, what)                                                       \
    template <class T>                                                                             \
    device::Result<T> operator sign(const LocalTensor<T>& left, const LocalTensor<T>& right)       \
    {                                                                                              \
        return {what, left, right};                                                                \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace AscendC {

STANDIN_OPERATOR(+, Combined, device::Operation::Add)
STANDIN_OPERATOR(-, Combined, device::Operation::Subtract)
STANDIN_OPERATOR(*, Combined, device::Operation::Multiply)
STANDIN_OPERATOR(/, Combined, device::Operation::Divide)
STANDIN_OPERATOR(&, Combined, device::Operation::And)
STANDIN_OPERATOR(|, Combined, device::Operation::Or)
STANDIN_OPERATOR(<, Compared, CMPMODE::LT)
STANDIN_OPERATOR(>, Compared, CMPMODE::GT)
STANDIN_OPERATOR(<=, Compared, CMPMODE::LE)
STANDIN_OPERATOR(>=, Compared, CMPMODE::GE)
STANDIN_OPERATOR(==, Compared, CMPMODE::EQ)
STANDIN_OPERATOR(!=, Compared, CMPMODE::NE)

} // namespace AscendC
