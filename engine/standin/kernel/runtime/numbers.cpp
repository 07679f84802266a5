#include "numbers.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace standin::device {
namespace {

template <class T>
T loadAs(const uint8_t* bytes, int64_t index)
{
    T value;
    std::memcpy(&value, bytes + index * sizeof value, sizeof value);
    return value;
}

template <class T>
void storeAs(uint8_t* bytes, int64_t index, T value)
{
    std::memcpy(bytes + index * sizeof value, &value, sizeof value);
}

long double wholeNumber(long double value, Rounding rounding)
{
    switch (rounding) {
    case Rounding::Floor: return std::floor(value);
    case Rounding::Ceiling: return std::ceil(value);
    case Rounding::Away: return std::round(value);
    case Rounding::Truncate: return std::trunc(value);
    case Rounding::Odd: {
        const long double low = std::floor(value);
        return low == value || std::fmod(low, 2.0L) != 0 ? low : low + 1;
    }
    default: return std::rint(value);
    }
}

long double nearestInteger(long double value, Element element, Rounding rounding)
{
    const bool isSigned = element.kind == Element::Kind::Signed;
    const long double highest = ~uint64_t{0} >> (64 - element.bits + (isSigned ? 1 : 0));
    return std::isnan(value)
        ? 0
        : std::clamp(wholeNumber(value, rounding), isSigned ? -highest - 1 : 0, highest);
}

long double nearestReal(long double value, Element element, Rounding rounding)
{
    if (!std::isfinite(value) || value == 0 || element.bits > 32)
        return value;
    const bool isHalf = element.kind == Element::Kind::Float && element.bits == 16;
    const int digits = element.bits == 32 ? 24 : isHalf ? 11 : 8;
    const int highestExponent = isHalf ? 15 : 127;
    const int last = std::max(std::ilogb(value), 1 - highestExponent) - digits + 1;
    const long double result = std::ldexp(wholeNumber(std::ldexp(value, -last), rounding), last);
    const long double highest = std::ldexp(2 - std::ldexp(1.0L, 1 - digits), highestExponent);
    if (std::fabs(result) <= highest)
        return result;
    const bool staysFinite = rounding == Rounding::Truncate || rounding == Rounding::Odd
        || rounding == (value > 0 ? Rounding::Floor : Rounding::Ceiling);
    return std::copysign(staysFinite ? highest : HUGE_VALL, value);
}

} // namespace

long double rounded(long double value, Element from, Element to, Rounding rounding)
{
    if (!to.isReal())
        return nearestInteger(value, to, rounding);
    if (from.isSingle() && to.isSingle() && rounding != Rounding::None)
        return wholeNumber(value, rounding);
    return nearestReal(value, to, rounding);
}

int64_t loadInteger(Element element, const uint8_t* bytes, int64_t index)
{
    uint64_t word = 0;
    switch (element.bits) {
    case 4: word = bytes[index / 2] >> (index % 2 * 4) & 15U; break;
    case 8: word = bytes[index]; break;
    case 16: word = loadAs<uint16_t>(bytes, index); break;
    case 32: word = loadAs<uint32_t>(bytes, index); break;
    default: return loadAs<int64_t>(bytes, index);
    }
    const uint64_t sign =
        element.kind == Element::Kind::Signed ? uint64_t{1} << (element.bits - 1) : 0;
    return static_cast<int64_t>((word ^ sign) - sign);
}

void storeInteger(Element element, uint8_t* bytes, int64_t index, int64_t value)
{
    const int shift = static_cast<int>(index % 2 * 4);
    switch (element.bits) {
    case 4: bytes[index / 2] = (bytes[index / 2] & ~(15 << shift)) | (value & 15) << shift; break;
    case 8: bytes[index] = static_cast<uint8_t>(value); break;
    case 16: storeAs(bytes, index, static_cast<uint16_t>(value)); break;
    case 32: storeAs(bytes, index, static_cast<uint32_t>(value)); break;
    default: storeAs(bytes, index, value);
    }
}

long double loadNumber(Element element, const uint8_t* bytes, int64_t index)
{
    if (element.kind == Element::Kind::Signed)
        return loadInteger(element, bytes, index);
    if (!element.isReal())
        return static_cast<uint64_t>(loadInteger(element, bytes, index));
    if (element.bits == 64)
        return loadAs<double>(bytes, index);
    float room = 0;
    return *loadFloats(element, bytes + index * element.bytes(), 1, &room);
}

void storeNumber(Element element, uint8_t* bytes, int64_t index, long double value,
                 Rounding rounding)
{
    if (!element.isReal()) {
        const long double whole = nearestInteger(value, element, rounding);
        storeInteger(element, bytes, index,
                     whole < 0 ? static_cast<int64_t>(whole)
                               : static_cast<int64_t>(static_cast<uint64_t>(whole)));
    } else if (element.bits == 64) {
        storeAs(bytes, index, static_cast<double>(value));
    } else {
        const auto single = static_cast<float>(
            rounding <= Rounding::Even ? value : nearestReal(value, element, rounding));
        storeFloats(element, bytes + index * element.bytes(), 1, &single);
    }
}

const float* loadFloats(Element element, const uint8_t* bytes, int64_t count, float* room)
{
    if (element.bits == 32)
        return reinterpret_cast<const float*>(bytes);
    const bool isHalf = element.kind == Element::Kind::Float;
    for (int64_t index = 0; index < count; ++index) {
        const auto bits = loadAs<uint16_t>(bytes, index);
        room[index] = isHalf ? HalfFormat::widen(bits) : BFloatFormat::widen(bits);
    }
    return room;
}

void storeFloats(Element element, uint8_t* bytes, int64_t count, const float* values)
{
    if (element.isSingle()) {
        std::memmove(bytes, values, count * sizeof(float));
    } else if (element.kind == Element::Kind::BFloat) {
        for (int64_t index = 0; index < count; ++index)
            storeAs(bytes, index, BFloatFormat::narrow(values[index]));
    } else if (element.isReal()) {
        for (int64_t index = 0; index < count; ++index)
            storeAs(bytes, index, HalfFormat::narrow(values[index]));
    } else {
        for (int64_t index = 0; index < count; ++index)
            storeInteger(element, bytes, index,
                         static_cast<int64_t>(nearestInteger(values[index], element, {})));
    }
}

} // namespace standin::device
