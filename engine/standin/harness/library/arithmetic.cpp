#include "standin/host/arithmetic.h"
#include "standin/host/half.h"

#include <cstring>

namespace Ops::Base {
namespace {

uint32_t rotatedLeft(uint32_t word, unsigned bits)
{
    return word << bits | word >> (32 - bits);
}

/// Up to four bytes, mixed as MurmurHash3 does.
uint32_t scrambled(const char* bytes, uint32_t count)
{
    uint32_t word = 0;
    std::memcpy(&word, bytes, count);
    return rotatedLeft(word * 0xCC9E2D51U, 15) * 0x1B873593U;
}

SplitResult splitBy(int64_t length, int64_t factor)
{
    return {static_cast<int32_t>(CeilDiv(length, factor)), factor, (length - 1) % factor + 1};
}

} // namespace

uint64_t LastPow2(uint64_t value)
{
    return uint64_t{1} << (63 - __builtin_clzll(value | 1U));
}

uint32_t MurmurHash(const void* bytes, uint32_t size, uint32_t seed)
{
    const auto* text = static_cast<const char*>(bytes);
    uint32_t hash = seed;
    for (uint32_t word = 0; word < size / 4; ++word)
        hash = rotatedLeft(hash ^ scrambled(text + size_t{word} * 4, 4), 13) * 5 + 0xE6546B64U;
    // The vendor's takes the odd bytes from the start, where MurmurHash3 takes the last ones.
    hash ^= scrambled(text, size % 4) ^ size;
    hash = (hash ^ hash >> 16) * 0x85EBCA6BU;
    hash = (hash ^ hash >> 13) * 0xC2B2AE35U;
    return hash ^ hash >> 16;
}

bool SplitIntoEqualByParts(int64_t length, int32_t parts, SplitResult& result)
{
    if (length <= 0 || parts <= 0)
        return false;
    result = splitBy(length, CeilDiv<int64_t>(length, parts));
    return true;
}

bool SplitIntoEqualByFactor(int64_t length, int32_t factor, SplitResult& result)
{
    if (length <= 0 || factor <= 0)
        return false;
    result = splitBy(length, factor);
    // A single part is all tail.
    if (result.splitCount == 1)
        result.splitFactor = 0;
    return true;
}

double tagFp16::toDouble() const
{
    const int exponent = (val >> 10) & 0x1F;
    const double size =
        std::ldexp((val & 0x3FF) + (exponent != 0 ? 1024 : 0), std::max(exponent, 1) - 25);
    return (val & 0x8000) != 0 ? -size : size;
}

uint16_t tagFp16::nearest(double number)
{
    const double size = std::fmin(std::fabs(number), 65504.0);
    const int exponent = size < 0x1p-14 ? -14 : std::ilogb(size);
    // The leading 1 of a normal number adds the last 1 to its exponent field.
    const auto steps = static_cast<int>(std::nearbyint(std::ldexp(size, 10 - exponent)));
    return static_cast<uint16_t>((std::signbit(number) ? 0x8000 : 0) + (exponent + 14) * 1024
                                 + steps);
}

} // namespace Ops::Base
