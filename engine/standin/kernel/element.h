#pragma once

#include <cstdint>

/// What a kernel's stand-in headers are built on: one core of the device, played on the CPU.
namespace standin::device {

/// The type of a tensor's elements, as far as the runtime needs to know it.
struct Element
{
    enum class Kind : uint16_t { Signed, Unsigned, Float, BFloat, Opaque };

    Kind kind = Kind::Opaque;
    uint16_t bits = 8;

    constexpr bool isReal() const { return kind == Kind::Float || kind == Kind::BFloat; }
    constexpr bool isSingle() const { return kind == Kind::Float && bits == 32; }
    constexpr int64_t bytes() const { return bits / 8; }
    constexpr int64_t bytesOf(int64_t count) const { return (count * bits + 7) / 8; }

    /// As one number, for a finding.
    constexpr int64_t packed() const { return int64_t{bits} * 256 + static_cast<int64_t>(kind); }
    static constexpr Element unpacked(int64_t number)
    {
        return {static_cast<Kind>(number % 256), static_cast<uint16_t>(number / 256)};
    }
};

/// The units of a core that work at the same time: S, MTE2, V and MTE3 to the vendor.
enum class Pipe : uint8_t { Scalar, CopyIn, Vector, CopyOut };
constexpr int pipeCount = 4;

constexpr int64_t blockBytes = 32;
constexpr int64_t repeatBytes = 256;

constexpr int64_t roundedUp(int64_t value, int64_t unit)
{
    return (value + unit - 1) / unit * unit;
}

/// IEEE 754 binary16. Narrowing rounds to the nearest, and a tie to the even.
struct HalfFormat
{
    static constexpr float widen(uint16_t half)
    {
        const uint32_t rest = (half & 0x7FFFU) << 13U;
        const float size = rest >= 0x0F800000U ? __builtin_bit_cast(float, rest | 0x7F800000U)
                                               : __builtin_bit_cast(float, rest) * 0x1p112F;
        return (half & 0x8000U) != 0 ? -size : size;
    }

    static constexpr uint16_t narrow(float value)
    {
        const auto all = __builtin_bit_cast(uint32_t, value);
        const uint32_t size = all & 0x7FFFFFFFU;
        uint32_t half = 0;
        if (size >= 0x47800000U) // From 65,536 on: infinite, or not a number.
            half = size > 0x7F800000U ? 0x7E00U : 0x7C00U;
        else if (size < 0x38800000U) // Subnormal: adding a half leaves just the bits that stay.
            half = __builtin_bit_cast(uint32_t, __builtin_bit_cast(float, size) + 0.5F) & 0x7FFU;
        else
            half = (size - 0x38000000U + 0xFFFU + ((size >> 13U) & 1U)) >> 13U;
        return static_cast<uint16_t>(half | ((all >> 16U) & 0x8000U));
    }
};

/// The upper half of a float.
struct BFloatFormat
{
    static constexpr float widen(uint16_t half)
    {
        return __builtin_bit_cast(float, uint32_t{half} << 16U);
    }

    static constexpr uint16_t narrow(float value)
    {
        const auto all = __builtin_bit_cast(uint32_t, value);
        if ((all & 0x7FFFFFFFU) > 0x7F800000U)
            return 0x7FC0U;
        return static_cast<uint16_t>((all + 0x7FFFU + ((all >> 16U) & 1U)) >> 16U);
    }
};

} // namespace standin::device
