#include "layout/bytes/value.h"

#include "core/text.h"

#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace opwright::layout {
namespace {

/// A 16-bit floating-point format, by its count of fraction bits.
struct SmallFloat
{
    int fractionBits;

    int bias() const { return (1 << (14 - fractionBits)) - 1; }
    unsigned infinity() const { return 0x7FFFU >> fractionBits << fractionBits; }

    double decode(unsigned bits) const
    {
        const unsigned magnitude = bits & 0x7FFFU;
        const auto exponent = static_cast<int>(magnitude >> fractionBits);
        const unsigned fraction = magnitude & ((1U << fractionBits) - 1);
        double value = std::ldexp(fraction + (exponent > 0 ? 1U << fractionBits : 0U),
                                  std::max(exponent, 1) - bias() - fractionBits);
        if (magnitude >= infinity())
            value = fraction == 0 ? HUGE_VAL : std::nan("");
        return bits >= 0x8000U ? -value : value;
    }

    unsigned encode(double value) const
    {
        const unsigned sign = std::signbit(value) ? 0x8000U : 0;
        if (!std::isfinite(value))
            return sign | infinity() | (std::isnan(value) ? 1U << (fractionBits - 1) : 0);
        const int exponent = std::max(std::ilogb(value), 1 - bias());
        const double steps = std::nearbyint(std::ldexp(std::abs(value), fractionBits - exponent));
        const double bits = std::ldexp(exponent + bias() - 1, fractionBits) + steps;
        return sign | static_cast<unsigned>(std::min<double>(bits, infinity()));
    }
};

SmallFloat smallFloatOf(Scalar scalar)
{
    return {scalar.encoding == Encoding::BFloat ? 7 : 10};
}

template <class T, class... Base>
std::optional<T> parseWhole(std::string_view text, Base... base)
{
    T value{};
    const auto [end, error] =
        std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value)
                                                                    : std::nullopt;
}

template <class T>
std::string shortestText(T value)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

std::optional<std::uint64_t> floatBits(Scalar scalar, std::string_view text)
{
    if (scalar.size == 4) {
        const std::optional<float> value = parseWhole<float>(text);
        return value ? std::optional<std::uint64_t>(std::bit_cast<std::uint32_t>(*value))
                     : std::nullopt;
    }
    const std::optional<double> value = parseWhole<double>(text);
    if (!value || scalar.size == 8)
        return value ? std::optional(std::bit_cast<std::uint64_t>(*value)) : std::nullopt;
    const unsigned bits = smallFloatOf(scalar).encode(*value);
    const bool overflows = std::isfinite(*value) && std::isinf(smallFloatOf(scalar).decode(bits));
    return overflows ? std::nullopt : std::optional<std::uint64_t>(bits);
}

std::optional<std::uint64_t> integerBits(Scalar scalar, std::string_view text)
{
    if (scalar.encoding == Encoding::Bool && (text == "true" || text == "false"))
        return text == "true" ? 1 : 0;
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    const auto magnitude = parseWhole<std::uint64_t>(text.substr(hex ? 2 : 0), hex ? 16 : 10);
    const std::uint64_t all = std::numeric_limits<std::uint64_t>::max() >> (64 - 8 * scalar.size);
    const bool isSigned = scalar.encoding == Encoding::Signed;
    const std::uint64_t lowest = isSigned ? all / 2 + 1 : 0;
    const std::uint64_t highest = isSigned && !hex ? all / 2 : all;
    if (!magnitude || *magnitude > (negative ? lowest : highest))
        return std::nullopt;
    return negative ? 0 - *magnitude : *magnitude;
}

} // namespace

Number readScalar(Scalar scalar, std::string_view bytes)
{
    std::uint64_t bits = 0;
    for (std::size_t i = 0; i < scalar.size; ++i)
        bits |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    if (scalar.encoding == Encoding::Unsigned || scalar.encoding == Encoding::Bool)
        return bits;
    if (scalar.encoding == Encoding::Signed) {
        const unsigned unused = 64U - 8U * scalar.size;
        return static_cast<std::int64_t>(bits << unused) >> unused;
    }
    if (scalar.size == 2)
        return smallFloatOf(scalar).decode(static_cast<unsigned>(bits));
    if (scalar.size == 8)
        return std::bit_cast<double>(bits);
    return *parseWhole<double>(
        shortestText(std::bit_cast<float>(static_cast<std::uint32_t>(bits))));
}

Result<std::string> scalarBytes(Scalar scalar, std::string_view text)
{
    const bool floating = scalar.encoding == Encoding::Float || scalar.encoding == Encoding::BFloat;
    text = trimmed(text);
    const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
    const auto bits = floating ? floatBits(scalar, digits) : integerBits(scalar, digits);
    if (!bits)
        return inputError(
            Message::tr("'{}' is not a value of {}", abridged(text), scalarName(scalar)));
    std::string bytes;
    for (std::size_t i = 0; i < scalar.size; ++i)
        bytes += static_cast<char>(*bits >> (8 * i));
    return bytes;
}

std::string numberText(const Number& number)
{
    return std::visit([](auto value) { return shortestText(value); }, number);
}

double toDouble(const Number& number)
{
    return std::visit([](auto value) { return static_cast<double>(value); }, number);
}

} // namespace opwright::layout
