#include "../../runtime/numbers.h"
#include "register_lanes.h"

#include <cmath>

namespace standin::device::reg {
namespace {

// Bits of the control register.
constexpr unsigned keepsInfinityBit = 48;
constexpr unsigned wrapsIntegersBit = 59;
constexpr unsigned overrulesCallsBit = 60;

float plainFloat(unsigned code, unsigned fractionBits, int bias)
{
    const auto exponent = static_cast<int>(code >> fractionBits);
    const unsigned fraction = code & ((1U << fractionBits) - 1);
    return std::ldexp(static_cast<float>(fraction + (exponent == 0 ? 0 : 1U << fractionBits)),
                      std::max(exponent, 1) - bias - static_cast<int>(fractionBits));
}

/// Its leading bits say how many of the rest are the exponent, which has a sign and a hidden 1.
float taperedFloat(unsigned code)
{
    if (code < 0x08)
        return code == 0 ? 0 : std::ldexp(1.0F, static_cast<int>(code) - 23);
    if (code == 0x6F)
        return HUGE_VALF;
    const unsigned exponentBits = code >= 0x20 ? (code >> 5U) + 1 : code >> 4U;
    const unsigned fractionBits = std::min(5 - exponentBits, 3U);
    int exponent = 0;
    if (exponentBits > 0) {
        const unsigned top = 1U << (exponentBits - 1);
        const unsigned field = code >> fractionBits;
        exponent = static_cast<int>(top | (field & (top - 1))) * ((field & top) != 0 ? -1 : 1);
    }
    const unsigned one = 1U << fractionBits;
    return std::ldexp(static_cast<float>(one | (code & (one - 1))),
                      exponent - static_cast<int>(fractionBits));
}

/// Of a code without its sign. With `unbounded`, the code for too large a number gets the size
/// that it would have as a number.
float sizeOf(Narrow format, unsigned code, bool unbounded)
{
    switch (format) {
    case Narrow::E4M3: return code == 0x7F && !unbounded ? NAN : plainFloat(code, 3, 7);
    case Narrow::E5M2:
        return code > 0x7C ? NAN : code == 0x7C && !unbounded ? HUGE_VALF : plainFloat(code, 2, 15);
    case Narrow::HiFloat8: return code == 0x6F && unbounded ? 49152 : taperedFloat(code);
    case Narrow::E2M1: return plainFloat(code, 1, 1);
    default: return plainFloat(code, 2, 1);
    }
}

unsigned signOf(Narrow format)
{
    return format >= Narrow::E2M1 ? 0x08 : 0x80;
}

/// The code without a sign that stands for a size.
unsigned nearestCode(Narrow format, float size, Rounding rounding, bool isNegative, bool saturates)
{
    unsigned below = 0;
    unsigned above = 0;
    float low = 0;
    float high = HUGE_VALF;
    for (unsigned code = 1; code < signOf(format); ++code) {
        const float value = sizeOf(format, code, !saturates);
        if (value <= size && value > low && std::isfinite(value)) {
            below = code;
            low = value;
        } else if (value > size && value < high) {
            above = code;
            high = value;
        }
    }
    if (above == 0 || low == size)
        return below;
    const float place = static_cast<float>(below % 2) + (size - low) / (high - low);
    const long double whole = rounded(isNegative ? -place : place, {Element::Kind::Float, 32},
                                      {Element::Kind::Signed, 8}, rounding);
    return std::fabs(whole) > below % 2 ? above : below;
}

long double loadElement(const Vector& vector, const Flat& data, int64_t index)
{
    if (vector.narrow == Narrow::None)
        return loadNumber(vector.element, data.bytes, index);
    return widen(vector.narrow, loadInteger(vector.element, data.bytes, index));
}

void storeElement(const Vector& vector, Flat& data, int64_t index, long double value,
                  Rounding rounding, bool saturates)
{
    const Element element = vector.element;
    if (vector.narrow != Narrow::None) {
        storeInteger(element, data.bytes, index,
                     narrow(vector.narrow, static_cast<float>(value), rounding, saturates));
    } else if (!element.isReal() && !saturates && std::isfinite(value)) {
        const long double whole = rounded(value, element, {Element::Kind::Signed, 64}, rounding);
        storeInteger(element, data.bytes, index, static_cast<int64_t>(whole));
    } else if (element.isReal() && saturates && element.bits == 16) {
        const long double most = element.kind == Element::Kind::Float ? 65504 : 0x1.FEp127L;
        storeNumber(element, data.bytes, index,
                    std::isnan(value) ? 0 : std::clamp(value, -most, most), rounding);
    } else {
        storeNumber(element, data.bytes, index, value, rounding);
    }
}

bool saturates(uint64_t control, const Vector& target, const Vector& source, bool asked)
{
    const bool toReal = target.element.isReal() || target.narrow != Narrow::None;
    if (!toReal && target.element.bits > source.element.bits && !source.element.isReal())
        return true;
    if ((control >> overrulesCallsBit & 1U) == 0)
        return asked;
    return (control >> (toReal ? keepsInfinityBit : wrapsIntegersBit) & 1U) == 0;
}

} // namespace

float widen(Narrow format, uint8_t code)
{
    if (format == Narrow::E8M0)
        return code == 0xFF ? NAN : std::ldexp(1.0F, code - 127);
    if (format == Narrow::HiFloat8 && code == 0x80)
        return NAN;
    const float size = sizeOf(format, code & (signOf(format) - 1), false);
    return (code & signOf(format)) != 0 ? -size : size;
}

uint8_t narrow(Narrow format, float value, Rounding rounding, bool saturates)
{
    if (format == Narrow::E8M0)
        return std::isinf(value) ? 0xFE : __builtin_bit_cast(uint32_t, value) >> 23U;
    if (std::isnan(value))
        return saturates || format >= Narrow::E2M1 ? 0 : format == Narrow::HiFloat8 ? 0x80 : 0x7F;
    const bool isNegative = std::signbit(value);
    const unsigned code = nearestCode(format, std::fabs(value), rounding, isNegative, saturates);
    return code | (isNegative && (code != 0 || format != Narrow::HiFloat8) ? signOf(format) : 0);
}

uint64_t& control()
{
    return enter().registers.control;
}

void convert(const Vector& target, const Vector& source, const Conversion& conversion,
             const Predicate& mask)
{
    Core& core = enter();
    for (const Vector* side : {&target, &source}) {
        if (side->element.kind == Element::Kind::Opaque && side->narrow == Narrow::None)
            machine->stopFor(Fault::Missing, "Cast of registers of this dtype");
    }
    const bool keeps = conversion.others == Others::Kept;
    if (!Origin({&source, keeps ? &target : nullptr}, &mask).following(source, mask).passTo(target))
        return;
    const Flat data(source);
    Flat result = keeps ? Flat(target) : Flat::shaped(target);
    const bool saturating = saturates(core.registers.control, target, source, conversion.saturates);
    // Elements of 4 bits move in pairs.
    const int64_t together = std::min(target.element.bits, source.element.bits) < 8 ? 2 : 1;
    const auto groupsOf = [&](const Vector& side) {
        return int64_t{side.count} * registerBytes * 8 / side.element.bits / together;
    };
    const int64_t groups = std::min(groupsOf(target), groupsOf(source));
    const auto firstOf = [&](const Vector& side, int64_t group) {
        const int64_t ratio = groupsOf(side) / groups;
        return (group * ratio + conversion.part % ratio) * together;
    };
    for (int64_t group = 0; group < groups; ++group) {
        const int64_t from = firstOf(source, group);
        const int64_t to = firstOf(target, group);
        if (!isSet(mask, from * source.element.bits / 8 / source.count))
            continue;
        for (int64_t next = 0; next < together; ++next)
            storeElement(target, result, to + next, loadElement(source, data, from + next),
                         conversion.rounding, saturating);
    }
    result.saveTo(target);
}

void roundToWhole(const Vector& target, const Vector& source, Rounding rounding,
                  const Predicate& mask, Others others)
{
    enter();
    Origin origin({&source, others == Others::Kept ? &target : nullptr}, &mask);
    if (!origin.following(source, mask).passTo(target))
        return;
    constexpr Element single{Element::Kind::Float, 32};
    Flat data(source);
    for (int lane = 0; lane < data.lanes; ++lane)
        storeNumber(target.element, data.bytes, lane,
                    rounded(loadNumber(source.element, data.bytes, lane), single, single,
                            std::max(rounding, Rounding::Even)));
    data.saveTo(target, mask, others);
}

} // namespace standin::device::reg
