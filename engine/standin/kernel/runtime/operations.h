#pragma once

#include "numbers.h"

#include <algorithm>
#include <cmath>

// What each `Operation` makes of one lane.
namespace standin::device {

inline bool isBitwise(Operation operation)
{
    return operation >= Operation::And && operation <= Operation::ShiftRightRounded;
}

/// Whether the result can be the same whatever an operand held. A float may stay NaN.
inline bool mayClear(Operation operation, Element element)
{
    return isBitwise(operation)
        || (!element.isReal()
            && (operation == Operation::Multiply || operation == Operation::Subtract));
}

template <class Real>
Real realResult(Operation operation, Real old, Real a, Real b)
{
    switch (operation) {
    case Operation::Add: return a + b;
    case Operation::Subtract: return a - b;
    case Operation::Multiply: return a * b;
    case Operation::Divide: return a / b;
    case Operation::Max: return a < b || std::isnan(b) ? b : a;
    case Operation::Min: return b < a || std::isnan(b) ? b : a;
    case Operation::Abs: return std::fabs(a);
    case Operation::Negate: return -a;
    case Operation::Sign: return static_cast<Real>(int{a > 0} - int{a < 0});
    case Operation::Power: return std::pow(a, b);
    case Operation::Relu: return std::max<Real>(a, 0);
    case Operation::LeakyRelu: return a < 0 ? a * b : a;
    case Operation::AddRelu: return std::max<Real>(a + b, 0);
    case Operation::SubtractRelu: return std::max<Real>(a - b, 0);
    case Operation::AddProduct: return old + a * b;
    case Operation::ScaleAdd: return old * a + b;
    default: return std::max<Real>(old * a + b, 0);
    }
}

inline uint64_t integerPower(uint64_t base, int64_t exponent)
{
    if (exponent < 0 && base != 1 && base != ~uint64_t{0})
        return 0;
    uint64_t power = 1;
    for (auto rest = static_cast<uint64_t>(exponent); rest != 0; rest >>= 1U, base *= base)
        power *= (rest & 1U) != 0 ? base : 1;
    return power;
}

inline uint64_t shiftedRight(uint64_t a, uint64_t bits, bool isSigned)
{
    if (isSigned)
        return static_cast<int64_t>(a) >> std::min<uint64_t>(bits, 63);
    return bits < 64 ? a >> bits : 0;
}

inline uint64_t quotient(uint64_t a, uint64_t b, bool isSigned)
{
    if (b == 0)
        return 0;
    if (!isSigned)
        return a / b;
    return b == ~uint64_t{0} ? 0 - a : static_cast<int64_t>(a) / static_cast<int64_t>(b);
}

/// It wraps. The operands are extended to 64 bits by their sign.
inline uint64_t integerResult(Operation operation, uint64_t old, uint64_t a, uint64_t b,
                              bool isSigned)
{
    const uint64_t sign = isSigned ? uint64_t{1} << 63U : 0;
    const auto relu = [&](uint64_t value) { return (value & sign) != 0 ? 0 : value; };
    switch (operation) {
    case Operation::Add: return a + b;
    case Operation::Subtract: return a - b;
    case Operation::Multiply: return a * b;
    case Operation::Divide: return quotient(a, b, isSigned);
    case Operation::Max: return std::max(a ^ sign, b ^ sign) ^ sign;
    case Operation::Min: return std::min(a ^ sign, b ^ sign) ^ sign;
    case Operation::And: return a & b;
    case Operation::Or: return a | b;
    case Operation::Xor: return a ^ b;
    case Operation::Not: return ~a;
    case Operation::ShiftLeft: return b < 64 ? a << b : 0;
    case Operation::ShiftRight: return shiftedRight(a, b, isSigned);
    case Operation::ShiftRightRounded:
        return shiftedRight(a, b, isSigned)
            + (isSigned && b > 0 ? shiftedRight(a, b - 1, true) & 1U : 0);
    case Operation::Abs: return relu(a) == a ? a : 0 - a;
    case Operation::Negate: return 0 - a;
    case Operation::Sign: return relu(a) == a ? std::min<uint64_t>(a, 1) : ~uint64_t{0};
    case Operation::Power: return integerPower(a, static_cast<int64_t>(b));
    case Operation::Relu: return relu(a);
    case Operation::LeakyRelu: return relu(a) == a ? a : a * b;
    case Operation::AddRelu: return relu(a + b);
    case Operation::SubtractRelu: return relu(a - b);
    case Operation::AddProduct: return old + a * b;
    case Operation::ScaleAdd: return old * a + b;
    default: return relu(old * a + b);
    }
}

inline void computeLane(Operation operation, Element to, uint8_t* result, int64_t lane,
                        Element from, const uint8_t* a, const uint8_t* b)
{
    if (from.isReal() && (operation < Operation::And || operation > Operation::ShiftRightRounded)) {
        storeNumber(to, result, lane,
                    realResult<double>(operation, static_cast<double>(loadNumber(to, result, lane)),
                                       static_cast<double>(loadNumber(from, a)),
                                       static_cast<double>(loadNumber(from, b))));
        return;
    }
    const auto value = static_cast<int64_t>(
        integerResult(operation, loadInteger(to, result, lane), loadInteger(from, a, 0),
                      loadInteger(from, b, 0), from.kind == Element::Kind::Signed));
    if (to.bits < from.bits)
        storeNumber(to, result, lane, value);
    else
        storeInteger(to, result, lane, value);
}

} // namespace standin::device
