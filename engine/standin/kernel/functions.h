#pragma once

#include "arithmetic.h"

// The high-level math calls. They give the C library's result, rounded once, where the device
// approximates. Each takes a scratch tensor or borrows the free UB, and a count or the whole
// tensor.
namespace standin::device {

template <class T>
Operand operandOf(const AscendC::LocalTensor<T>& tensor)
{
    return tensor.operand();
}
template <class T>
Operand operandOf(const T& scalar)
{
    return scalarOperand(scalar);
}

/// The lanes that the arguments after the sources ask for.
inline Lanes lanesOfCall(uint32_t whole)
{
    beginLibraryCall(true);
    return first(whole);
}
inline Lanes lanesOfCall(uint32_t /*whole*/, uint32_t count)
{
    return lanesOfCall(count);
}
template <class T>
Lanes lanesOfCall(uint32_t whole, const AscendC::LocalTensor<T>& /*scratch*/)
{
    beginLibraryCall(false);
    return first(whole);
}
template <class T>
Lanes lanesOfCall(uint32_t /*whole*/, const AscendC::LocalTensor<T>& /*scratch*/, uint32_t count)
{
    beginLibraryCall(false);
    return first(count);
}

inline double sigmoid(double x)
{
    return 1 / (1 + std::exp(-x));
}

} // namespace standin::device

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_CALL(Name, run, what)                                                              \
    template <class T, bool isReuseSource = false, bool = false, class... Rest>                    \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, Rest... rest)                  \
    {                                                                                              \
        device::run(what, dst.operand(), src.operand(), src.operand(),                             \
                    device::lanesOfCall(src.GetSize(), rest...));                                  \
    }
#define STANDIN_FUNCTION(Name, formula) STANDIN_CALL(Name, evaluate, STANDIN_FORMULA(formula))

/// `A` and `B` are the types of its sources, each a tensor or a scalar.
#define STANDIN_CALL_OF_TWO(Name, A, B, run, what)                                                 \
    template <class T, bool isReuseSource = false, class... Rest>                                  \
    void Name(const LocalTensor<T>& dst, const A& src0, const B& src1, const Rest&... rest)        \
    {                                                                                              \
        device::run(what, dst.operand(), device::operandOf(src0), device::operandOf(src1),         \
                    device::lanesOfCall(dst.GetSize(), rest...));                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)

namespace AscendC {

STANDIN_FUNCTION(Sin, std::sin(x))
STANDIN_FUNCTION(Cos, std::cos(x))
STANDIN_FUNCTION(Tan, std::tan(x))
STANDIN_FUNCTION(Asin, std::asin(x))
STANDIN_FUNCTION(Acos, std::acos(x))
STANDIN_FUNCTION(Atan, std::atan(x))
STANDIN_FUNCTION(Sinh, std::sinh(x))
STANDIN_FUNCTION(Cosh, std::cosh(x))
STANDIN_FUNCTION(Tanh, std::tanh(x))
STANDIN_FUNCTION(Asinh, std::asinh(x))
STANDIN_FUNCTION(Acosh, std::acosh(x))
STANDIN_FUNCTION(Atanh, std::atanh(x))
STANDIN_FUNCTION(Erf, std::erf(x))
STANDIN_FUNCTION(Erfc, std::erfc(x))
STANDIN_FUNCTION(Lgamma, std::lgamma(x))
STANDIN_FUNCTION(Log2, std::log2(x))
STANDIN_FUNCTION(Log10, std::log10(x))
STANDIN_FUNCTION(Floor, std::floor(x))
STANDIN_FUNCTION(Ceil, std::ceil(x))
STANDIN_FUNCTION(Trunc, std::trunc(x))
STANDIN_FUNCTION(Round, std::nearbyint(x))
STANDIN_FUNCTION(Rint, std::nearbyint(x))
STANDIN_FUNCTION(Frac, x - std::trunc(x))
STANDIN_FUNCTION(Sigmoid, device::sigmoid(x))
STANDIN_FUNCTION(Gelu, device::sigmoid(1.5957691216057308 * (x + 0.044715 * x * x * x)) * x)
STANDIN_FUNCTION(FasterGelu, device::sigmoid(1.702 * x) * x)
STANDIN_CALL(Sign, compute, device::Operation::Sign)

STANDIN_CALL_OF_TWO(Power, LocalTensor<T>, LocalTensor<T>, compute, device::Operation::Power)
STANDIN_CALL_OF_TWO(Power, LocalTensor<T>, device::Same<T>, compute, device::Operation::Power)
STANDIN_CALL_OF_TWO(Power, device::Same<T>, LocalTensor<T>, compute, device::Operation::Power)
STANDIN_CALL_OF_TWO(Xor, LocalTensor<T>, LocalTensor<T>, compute, device::Operation::Xor)
STANDIN_CALL_OF_TWO(Fmod, LocalTensor<T>, LocalTensor<T>, evaluate,
                    STANDIN_FORMULA(std::fmod(x, y)))

// These need no scratch space.
template <class T, bool isReuseSource = false>
void Log(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    Ln(dst, src, count);
}
template <class T, bool isReuseSource = false>
void Log(const LocalTensor<T>& dst, const LocalTensor<T>& src)
{
    Ln(dst, src, src.GetSize());
}
template <class T, bool isReuseSource = false>
void Swish(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count,
           device::Same<T> beta)
{
    device::beginLibraryCall(false);
    device::evaluate(STANDIN_FORMULA(device::sigmoid(y * x) * x), dst.operand(), src.operand(),
                     device::scalarOperand(beta), device::first(count));
}
template <class T, bool isReuseSource = false>
void Silu(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    Swish(dst, src, count, 1);
}

template <class T, uint8_t taylorTerms, bool isReuseSource = false>
void Exp(const LocalTensor<T>& dst, const LocalTensor<T>& src,
         const LocalTensor<uint8_t>& /*scratch*/, uint32_t count)
{
    device::beginLibraryCall(false);
    Exp(dst, src, static_cast<int32_t>(count));
}
template <class T, bool isReuseSource = false>
void ClampMax(const LocalTensor<T>& dst, const LocalTensor<T>& src,
              const LocalTensor<uint8_t>& /*scratch*/, device::Same<T> most, uint32_t count)
{
    device::beginLibraryCall(false);
    Mins(dst, src, most, count);
}
template <class T, bool isReuseSource = false>
void ClampMin(const LocalTensor<T>& dst, const LocalTensor<T>& src,
              const LocalTensor<uint8_t>& /*scratch*/, device::Same<T> least, uint32_t count)
{
    device::beginLibraryCall(false);
    Maxs(dst, src, least, count);
}

} // namespace AscendC
