#include "cpp/integer.h"

#include "core/text.h"

#include <charconv>
#include <limits>

namespace opwright::cpp {
namespace {

/// Holds every value of every operand type, and any sum of two.
__extension__ using Wide = __int128;

Wide widened(Integer integer)
{
    return integer.type.isUnsigned ? Wide{static_cast<std::uint64_t>(integer.value)}
                                   : Wide{integer.value};
}

IntegerType promoted(IntegerType type)
{
    return type.bits < 32 ? IntegerType{} : type;
}

Integer wrapped(Wide value, IntegerType type)
{
    return Integer{static_cast<std::int64_t>(value), {64, false}}.convertedTo(type);
}

std::optional<Integer> fitted(Wide value, IntegerType type)
{
    const Integer result = wrapped(value, type);
    return type.isUnsigned || result.value == value ? std::optional(result) : std::nullopt;
}

std::optional<Integer> shifted(bool toLeft, Integer value, Integer count)
{
    const IntegerType type = promoted(value.type);
    if (count.value < 0 || count.value >= type.bits)
        return std::nullopt;
    return wrapped(toLeft ? widened(value) << count.value : widened(value) >> count.value, type);
}

std::optional<bool> compared(std::string_view name, Wide a, Wide b)
{
    if (name == "==" || name == "!=")
        return (a == b) == (name == "==");
    if (name == "<" || name == ">=")
        return (a < b) == (name == "<");
    if (name == ">" || name == "<=")
        return (a > b) == (name == ">");
    return std::nullopt;
}

std::optional<Integer> parseCharacter(std::string_view text)
{
    if (text.size() == 3 && text[2] == '\'')
        return Integer{static_cast<unsigned char>(text[1]), {}}.convertedTo({8, false});
    constexpr std::string_view escapes = "0nrt\\'\"";
    constexpr std::string_view meanings{"\0\n\r\t\\'\"", 7};
    if (text.size() == 4 && text[1] == '\\' && escapes.find(text[2]) != std::string_view::npos)
        return Integer{meanings[escapes.find(text[2])], {}};
    return std::nullopt;
}

} // namespace

Integer Integer::convertedTo(IntegerType target) const
{
    if (target.bits == 1)
        return {value != 0 ? 1 : 0, target};
    const unsigned unused = 64U - target.bits;
    const std::uint64_t high = static_cast<std::uint64_t>(value) << unused;
    return {target.isUnsigned ? static_cast<std::int64_t>(high >> unused)
                              : static_cast<std::int64_t>(high) >> unused,
            target};
}

IntegerType commonType(IntegerType left, IntegerType right)
{
    left = promoted(left);
    right = promoted(right);
    if (left.bits != right.bits)
        return left.bits > right.bits ? left : right;
    return {left.bits, left.isUnsigned || right.isUnsigned};
}

std::optional<Integer> parseLiteral(std::string_view text)
{
    if (text.starts_with('\''))
        return parseCharacter(text);
    std::string digits = lowered(text);
    std::erase(digits, '\'');
    int base = digits.starts_with('0') ? 8 : 10;
    if (digits.starts_with("0x") || digits.starts_with("0b")) {
        base = digits[1] == 'x' ? 16 : 2;
        digits.erase(0, 2);
    }
    std::uint64_t value = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    const std::string_view suffix = std::string_view(digits).substr(end - digits.data());
    if (error != std::errc() || suffix.find_first_not_of("ulz") != std::string_view::npos)
        return std::nullopt;

    const bool isUnsigned = suffix.find('u') != std::string_view::npos;
    const bool isLong = suffix.find_first_of("lz") != std::string_view::npos;
    const auto bits = static_cast<std::int64_t>(value);
    if (!isLong && value <= std::numeric_limits<std::int32_t>::max())
        return Integer{bits, {32, isUnsigned}};
    if (!isLong && value <= std::numeric_limits<std::uint32_t>::max() && (isUnsigned || base != 10))
        return Integer{bits, {32, true}};
    return Integer{bits, {64, isUnsigned || bits < 0}};
}

std::optional<Integer> applyOperator(std::string_view name, Integer left, Integer right)
{
    if (name == "<<" || name == ">>")
        return shifted(name == "<<", left, right);
    const IntegerType type = commonType(left.type, right.type);
    const Wide a = widened(left.convertedTo(type));
    const Wide b = widened(right.convertedTo(type));
    if (const std::optional<bool> truth = compared(name, a, b))
        return Integer::boolean(*truth);
    switch (name.front()) {
    case '+': return fitted(a + b, type);
    case '-': return fitted(a - b, type);
    case '*':
        if (type.isUnsigned)
            return wrapped(Wide{static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b)},
                           type);
        return fitted(a * b, type);
    case '/': return b == 0 ? std::nullopt : fitted(a / b, type);
    case '%': return b == 0 ? std::nullopt : fitted(a % b, type);
    case '&': return wrapped(a & b, type);
    case '|': return wrapped(a | b, type);
    case '^': return wrapped(a ^ b, type);
    default: return std::nullopt;
    }
}

} // namespace opwright::cpp
