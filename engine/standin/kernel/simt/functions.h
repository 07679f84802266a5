#pragma once

#include "../scalar.h"
#include "instructions.h"

#include <cmath>

// A thread's math calls. Those that the C library has, such as `expf`, are the library's.

#define ASCRT_INF_F __builtin_inff()
#define ASCRT_NAN_F __builtin_nanf("")
#define ASCRT_PI_F 3.14159265358979323846F
// The C library declares these names, but does not define them.
#define __expf expf
#define __logf logf

inline float rsqrtf(float x)
{
    return 1 / sqrtf(x);
}
inline float fdividef(float x, float y)
{
    return x / y;
}
inline float sinpif(float x) noexcept
{
    return static_cast<float>(std::sin(M_PI * std::fmod(x, 2.0)));
}
inline float cospif(float x) noexcept
{
    return static_cast<float>(std::cos(M_PI * std::fmod(x, 2.0)));
}
inline float normcdff(float x)
{
    return static_cast<float>(std::erfc(-x * M_SQRT1_2) / 2);
}

constexpr uint32_t __umulhi(uint32_t a, uint32_t b)
{
    return static_cast<uint32_t>(uint64_t{a} * b >> 32U);
}
constexpr uint64_t __umul64hi(uint64_t a, uint64_t b)
{
    return static_cast<uint64_t>(__uint128_t{a} * b >> 64U);
}
constexpr unsigned long long __mul_i32toi64(uint32_t a, uint32_t b)
{
    return uint64_t{a} * b;
}
constexpr int32_t __popc(uint64_t word)
{
    return __builtin_popcountll(word);
}

// Each of these computes with floats, and rounds once to the type of its arguments.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_OF_ONE(Name, formula)                                                              \
    template <class T>                                                                             \
    T Name(T value)                                                                                \
    {                                                                                              \
        const float x = value;                                                                     \
        return static_cast<T>(formula);                                                            \
    }
#define STANDIN_OF_TWO(Name, formula)                                                              \
    template <class T>                                                                             \
    T Name(T first, standin::device::Same<T> second)                                               \
    {                                                                                              \
        const float x = first;                                                                     \
        const float y = second;                                                                    \
        return static_cast<T>(formula);                                                            \
    }
#define STANDIN_TEST(Name, test)                                                                   \
    inline bool Name(float x)                                                                      \
    {                                                                                              \
        return test(x);                                                                            \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_TEST(__hisnan, std::isnan)
STANDIN_TEST(__hisinf, std::isinf)
STANDIN_OF_ONE(__habs, std::fabs(x))
STANDIN_OF_ONE(__hneg, -x)
STANDIN_OF_ONE(hexp, std::exp(x))
STANDIN_OF_ONE(hlog, std::log(x))
STANDIN_OF_ONE(hexp2, std::exp2(x))
STANDIN_OF_ONE(hexp10, exp10f(x))
STANDIN_OF_ONE(hlog2, std::log2(x))
STANDIN_OF_ONE(hlog10, std::log10(x))
STANDIN_OF_ONE(hsqrt, std::sqrt(x))
STANDIN_OF_ONE(hrsqrt, rsqrtf(x))
STANDIN_OF_ONE(hrcp, 1 / x)
STANDIN_OF_ONE(hsin, std::sin(x))
STANDIN_OF_ONE(hcos, std::cos(x))
STANDIN_OF_ONE(htanh, std::tanh(x))
STANDIN_OF_ONE(hfloor, std::floor(x))
STANDIN_OF_ONE(hceil, std::ceil(x))
STANDIN_OF_ONE(hrint, std::rint(x))
STANDIN_OF_ONE(htrunc, std::trunc(x))
STANDIN_OF_TWO(__hadd, x + y)
STANDIN_OF_TWO(__hsub, x - y)
STANDIN_OF_TWO(__hmul, (x * y))
STANDIN_OF_TWO(__hdiv, x / y)
STANDIN_OF_TWO(__hmax, std::fmax(x, y))
STANDIN_OF_TWO(__hmin, std::fmin(x, y))
template <class T>
T __hfma(T a, T b, T c)
{
    return fmaf(a, b, c);
}

namespace AscendC {

/// With these two numbers, `Simt::UintDiv` divides by multiplying.
template <class T>
void GetUintDivMagicAndShift(T& magic, T& shift, T divisor)
{
    shift = divisor <= 1 ? 0 : 64 - __builtin_clzll(divisor - 1);
    const __uint128_t excess = (__uint128_t{1} << shift) - divisor;
    // The device does not stop at a divisor of 0, which kernels pass for axes that they leave out.
    magic = divisor == 0 ? 0 : static_cast<T>((excess << 8 * sizeof(T)) / divisor + 1);
}

namespace Simt {

template <class T>
T MulHi(T a, T b)
{
    using Wide = std::conditional_t<std::is_signed_v<T>, __int128_t, __uint128_t>;
    return static_cast<T>(Wide{a} * b >> 8 * sizeof(T));
}
template <class T>
T UintDiv(T dividend, T magic, T shift)
{
    return static_cast<T>(dividend + MulHi(dividend, magic)) >> shift;
}

template <class T>
T Abs(T x)
{
    return x <= 0 ? static_cast<T>(0 - x) : x;
}
template <class T>
T Max(T a, T b)
{
    return a < b || a != a ? b : a; // NOLINT(misc-redundant-expression): true for NaN
}
template <class T>
T Min(T a, T b)
{
    return b < a || a != a ? b : a; // NOLINT(misc-redundant-expression): true for NaN
}
template <class T>
T Fma(T a, T b, T c)
{
    return static_cast<T>(fmaf(a, b, c));
}
template <class T>
void Sincos(T x, T& sine, T& cosine)
{
    sine = sinf(x);
    cosine = cosf(x);
}

STANDIN_TEST(IsNan, std::isnan)
STANDIN_TEST(IsInf, std::isinf)
STANDIN_TEST(IsFinite, std::isfinite)
STANDIN_OF_ONE(Round, std::round(x))
STANDIN_OF_ONE(Rint, std::rint(x))
STANDIN_OF_ONE(Floor, std::floor(x))
STANDIN_OF_ONE(Ceil, std::ceil(x))
STANDIN_OF_ONE(Trunc, std::trunc(x))
STANDIN_OF_ONE(Sqrt, std::sqrt(x))
STANDIN_OF_ONE(Rsqrt, rsqrtf(x))
STANDIN_OF_ONE(Exp, std::exp(x))
STANDIN_OF_ONE(Exp2, std::exp2(x))
STANDIN_OF_ONE(Expm1, std::expm1(x))
STANDIN_OF_ONE(Log, std::log(x))
STANDIN_OF_ONE(Log2, std::log2(x))
STANDIN_OF_ONE(Log10, std::log10(x))
STANDIN_OF_ONE(Log1p, std::log1p(x))
STANDIN_OF_ONE(Sin, std::sin(x))
STANDIN_OF_ONE(Cos, std::cos(x))
STANDIN_OF_ONE(Tan, std::tan(x))
STANDIN_OF_ONE(Asin, std::asin(x))
STANDIN_OF_ONE(Acos, std::acos(x))
STANDIN_OF_ONE(Atan, std::atan(x))
STANDIN_OF_ONE(Sinh, std::sinh(x))
STANDIN_OF_ONE(Cosh, std::cosh(x))
STANDIN_OF_ONE(Tanh, std::tanh(x))
STANDIN_OF_ONE(Erf, std::erf(x))
STANDIN_OF_ONE(Erfc, std::erfc(x))
STANDIN_OF_ONE(Tgamma, std::tgamma(x))
STANDIN_OF_ONE(Lgamma, std::lgamma(x))
STANDIN_OF_TWO(Pow, std::pow(x, y))
STANDIN_OF_TWO(Mod, std::fmod(x, y))
STANDIN_OF_TWO(Atan2, std::atan2(x, y))
STANDIN_OF_TWO(Hypot, std::hypot(x, y))
STANDIN_OF_TWO(CopySign, std::copysign(x, y))

} // namespace Simt
} // namespace AscendC
