#pragma once

#include "../lanes.h"
#include "../reg/instructions.h"

#include <limits>
#include <tuple>

// For other chips, a kernel may define these names itself.
using complex32 = standin::device::Complex<half>;
using complex64 = standin::device::Complex<float>;

namespace AscendC {
using ::complex32;
using ::complex64;
} // namespace AscendC

namespace standin::device::reg {

/// A float of 8 bits, or two of 4.
template <Narrow format>
struct NarrowFloat
{
    NarrowFloat() = default;
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    NarrowFloat(T value)
        : bits(narrow(format, static_cast<float>(value), Rounding::Even, false))
    {
    }
    static NarrowFloat fromBits(uint8_t code) { return __builtin_bit_cast(NarrowFloat, code); }

    operator float() const { return widen(format, bits); }

    uint8_t bits;
};

template <class T>
inline constexpr Narrow narrowOf = Narrow::None;
template <Narrow format>
inline constexpr Narrow narrowOf<NarrowFloat<format>> = format;

} // namespace standin::device::reg

using fp8_e4m3fn_t = standin::device::reg::NarrowFloat<standin::device::reg::Narrow::E4M3>;
using fp8_e5m2_t = standin::device::reg::NarrowFloat<standin::device::reg::Narrow::E5M2>;
using fp8_e8m0_t = standin::device::reg::NarrowFloat<standin::device::reg::Narrow::E8M0>;
using hifloat8_t = standin::device::reg::NarrowFloat<standin::device::reg::Narrow::HiFloat8>;
using fp4x2_e2m1_t = standin::device::reg::NarrowFloat<standin::device::reg::Narrow::E2M1>;
using fp4x2_e1m2_t = standin::device::reg::NarrowFloat<standin::device::reg::Narrow::E1M2>;
using float8_e4m3_t = fp8_e4m3fn_t;
using float8_e5m2_t = fp8_e5m2_t;
using float8_e8m0_t = fp8_e8m0_t;
using float4_e2m1x2_t = fp4x2_e2m1_t;
using float4_e1m2x2_t = fp4x2_e1m2_t;
using int4x2_t = int4b_t;

/// Eight of them share a byte.
struct uint1b_t
{
    uint8_t bits;
};

namespace AscendC {

using ::fp4x2_e1m2_t;
using ::fp4x2_e2m1_t;
using ::fp8_e4m3fn_t;
using ::fp8_e5m2_t;
using ::fp8_e8m0_t;
using ::hifloat8_t;

namespace Std {
using std::forward;
using std::forward_as_tuple;
using std::get;
using std::index_sequence;
using std::make_index_sequence;
using std::make_tuple;
using std::tie;
using std::tuple;
using std::tuple_element;
using std::tuple_size;
using std::tuple_size_v;
template <class T, class U>
using IsSame = std::is_same<T, U>;
} // namespace Std

template <class T>
struct NumericLimits
{
    static constexpr T Max() { return pick(Wide::max(), 65504.0F, 0x1.FEp127F); }
    static constexpr T Lowest() { return pick(Wide::lowest(), -65504.0F, -0x1.FEp127F); }
    static constexpr T Min() { return pick(Wide::min(), 0x1p-14F, 0x1p-126F); }
    static constexpr T DeNormMin() { return pick(Wide::denorm_min(), 0x1p-24F, 0x1p-133F); }
    static constexpr T Infinity() { return Wide::infinity(); }
    static constexpr T NegativeInfinity() { return -Wide::infinity(); }
    static constexpr T QuietNaN() { return Wide::quiet_NaN(); }

// Each can also fill a tensor.
#define STANDIN_FILLS(Name)                                                                        \
    static void Name(const LocalTensor<T>& dst, uint32_t count)                                    \
    {                                                                                              \
        const T value = Name();                                                                    \
        device::move(dst.operand(), device::scalarOperand(value), device::first(count));           \
    }
    STANDIN_FILLS(Max)
    STANDIN_FILLS(Lowest)
    STANDIN_FILLS(Min)
    STANDIN_FILLS(Infinity)
    STANDIN_FILLS(NegativeInfinity)
    STANDIN_FILLS(QuietNaN)

private:
    using Number = std::conditional_t<std::is_arithmetic_v<T>, T, float>;
    using Wide = std::numeric_limits<Number>;

    static constexpr Number pick(Number plain, float ofHalf, float ofBFloat)
    {
        if constexpr (std::is_arithmetic_v<T>)
            return plain;
        else
            return std::is_same_v<T, half> ? ofHalf : ofBFloat;
    }
};

} // namespace AscendC
