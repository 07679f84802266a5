#pragma once

#include "codes.h"
#include "element.h"

#include <cstddef>
#include <type_traits>

// The device's compiler knows these words; here they say nothing.
#define __aicore__
#define __global__
#define __gm__
#define __ubuf__
#define __local_mem__
#define __vector__
#define __host_aicore__
#define __inout_pipe__(...)
#define __forceinline__ inline
#define GM_ADDR uint8_t*

namespace standin::device {

/// A 16-bit number that computes as a float. It is a class because compilers disagree on
/// whether they have such types, and on what converts to them.
template <class Format>
struct ShortFloat
{
    ShortFloat() = default;
    template <
        class T,
        class = std::enable_if_t<std::is_convertible_v<T, float> && !std::is_same_v<T, ShortFloat>>>
    constexpr ShortFloat(T value)
        : bits(Format::narrow(static_cast<float>(value)))
    {
    }

    // SIMT functions read and write through volatile pointers.
    template <class Self,
              class = std::enable_if_t<std::is_same_v<Self, volatile ShortFloat>
                                       || std::is_same_v<Self, const volatile ShortFloat>>>
    ShortFloat(Self& other)
        : bits(other.bits)
    {
    }
    template <class = void>
    void operator=(ShortFloat other) volatile // NOLINT(misc-unconventional-assign-operator)
    {
        bits = other.bits;
    }
    operator float() const volatile { return Format::widen(bits); }

    constexpr operator float() const { return Format::widen(bits); }
    constexpr ShortFloat operator-() const { return -Format::widen(bits); }
    constexpr ShortFloat& operator+=(float other) { return *this = *this + other; }
    constexpr ShortFloat& operator-=(float other) { return *this = *this - other; }
    constexpr ShortFloat& operator*=(float other) { return *this = *this * other; }
    constexpr ShortFloat& operator/=(float other) { return *this = *this / other; }

    uint16_t bits;
};

template <class T>
struct Complex
{
    Complex() = default;
    template <class Real, class = std::enable_if_t<std::is_convertible_v<Real, float>>>
    constexpr Complex(Real realPart, T imaginaryPart = 0)
        : real(realPart)
        , imag(imaginaryPart)
    {
    }

    T real;
    T imag;
};

/// Two of them share a byte.
struct Nibble
{
    uint8_t pair;
};

template <class T>
struct Identity
{
    using Type = T;
};
/// A parameter that converts to `T` and takes no part in deducing it.
template <class T>
using Same = typename Identity<T>::Type;

template <class T>
constexpr Element describeElement()
{
    using Kind = Element::Kind;
    constexpr auto bits = static_cast<uint16_t>(8 * sizeof(T));
    if constexpr (std::is_same_v<T, Nibble>)
        return {Kind::Signed, 4};
    else if constexpr (std::is_same_v<T, ShortFloat<BFloatFormat>>)
        return {Kind::BFloat, bits};
    else if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, ShortFloat<HalfFormat>>)
        return {Kind::Float, bits};
    else if constexpr (std::is_integral_v<T>)
        return {std::is_signed_v<T> ? Kind::Signed : Kind::Unsigned, bits};
    else
        return {Kind::Opaque, bits};
}

template <class T>
inline constexpr Element elementOf = describeElement<std::remove_cv_t<T>>();

} // namespace standin::device

using half = standin::device::ShortFloat<standin::device::HalfFormat>;
using bfloat16_t = standin::device::ShortFloat<standin::device::BFloatFormat>;
using float16_t = half;
using float32_t = float;
using int4b_t = standin::device::Nibble;
#define __bf16 bfloat16_t

namespace AscendC {

namespace device = standin::device;

using ::int4b_t;

enum class TPosition : int32_t {
    GM,
    A1,
    A2,
    B1,
    B2,
    C1,
    C2,
    CO1,
    CO2,
    VECIN,
    VECOUT,
    VECCALC,
    LCM = VECCALC,
    SPM,
    TSCM,
    MAX,
};
using QuePosition = TPosition;

constexpr uint16_t ONE_BLK_SIZE = 32;
constexpr uint16_t ONE_REPEAT_BYTE_SIZE = 256;
constexpr int32_t BLOCK_CUBE = 16;
constexpr int32_t DEFAULT_BLK_NUM = 8;
constexpr int32_t DEFAULT_BLK_STRIDE = 1;
constexpr uint8_t DEFAULT_REPEAT_STRIDE = 8;
constexpr uint8_t MAX_REPEAT_TIMES = 255;
constexpr uint16_t DEFAULT_DATA_COPY_STRIDE = 0;
constexpr uint32_t VECTOR_REG_WIDTH = 256;
constexpr uint64_t MASK_PLACEHOLDER = 0;

template <class T, class U>
struct IsSameType : std::is_same<T, U>
{
};

template <bool condition, class T, class U>
struct Conditional : std::conditional<condition, T, U>
{
};

template <class T, class... Types>
constexpr bool SupportType()
{
    return (std::is_same_v<T, Types> || ...);
}

template <class T>
using PrimT = T;

} // namespace AscendC
