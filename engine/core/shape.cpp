#include "core/shape.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace opwright {

namespace {

constexpr std::int64_t sizeStep = 1024;
constexpr std::string_view sizeSuffixes = "kmgt";

/// Lower case, with what a Chinese keyboard or a pasted document gives turned into ASCII.
std::string plainShapeText(std::string_view text)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> lookalikes{{
        {"×", "x"},
        {"*", "x"},
        {"，", ","},
        {"（", "("},
        {"）", ")"},
        {"【", "["},
        {"】", "]"},
        {"\u00A0", " "},
    }};
    std::string plain;
    while (!text.empty()) {
        const auto* const match = std::ranges::find_if(
            lookalikes, [&](const auto& pair) { return text.starts_with(pair.first); });
        const bool replaced = match != lookalikes.end();
        plain += replaced ? match->second : text.substr(0, 1);
        text.remove_prefix(replaced ? match->first.size() : 1);
    }
    return lowered(trimmed(plain));
}

bool isBracketed(std::string_view text)
{
    return (text.starts_with('[') && text.ends_with(']'))
        || (text.starts_with('(') && text.ends_with(')'))
        || (text.starts_with('{') && text.ends_with('}'));
}

/// Takes commas only where they group thousands, so that "1,5K" is not read as 15K.
std::optional<std::int64_t> parseGrouped(std::string_view text)
{
    std::string digits;
    for (const std::string_view group : split(text, ',')) {
        if (!isDigits(group) || (!digits.empty() && group.size() != 3))
            return std::nullopt;
        digits += group;
    }
    return parseInteger(digits);
}

/// Removes a unit from the end of `text` and gives its worth.
std::int64_t takeSizeUnit(std::string_view& text)
{
    for (std::size_t power = 0; power < sizeSuffixes.size(); ++power) {
        for (const char* ending : {"", "b", "ib"}) {
            const std::string unit = sizeSuffixes[power] + std::string(ending);
            if (text.ends_with(unit)) {
                text.remove_suffix(unit.size());
                return sizeStep << (10 * power);
            }
        }
    }
    if (text.ends_with('b'))
        text.remove_suffix(1);
    return 1;
}

std::optional<std::int64_t> scaledSize(std::string_view number, std::int64_t unit)
{
    const std::size_t point = number.find('.');
    std::string fraction;
    if (point != std::string_view::npos) {
        fraction = number.substr(point + 1);
        // In much of Europe "4.000" is four thousand.
        if (!isDigits(fraction) || (unit == 1 && fraction.size() == 3))
            return std::nullopt;
    }
    std::optional<std::int64_t> digits = parseGrouped(number.substr(0, point));
    std::optional<std::int64_t> scale = parseInteger("1" + std::string(fraction.size(), '0'));
    if (digits)
        digits = parseInteger(std::to_string(*digits) + fraction);
    if (digits)
        digits = checkedProduct(*digits, unit);
    if (!digits || !scale || *digits % *scale != 0)
        return std::nullopt;
    return *digits / *scale;
}

} // namespace

Result<ShapePattern> parseShapePattern(std::string_view text)
{
    const std::string plain = plainShapeText(text);
    std::string_view list = plain;
    if (isBracketed(list)) {
        list = trimmed(list.substr(1, list.size() - 2));
        if (list.empty())
            return ShapePattern{};
        if (list.ends_with(',')) // Python's tuple of one: (3,)
            list.remove_suffix(1);
    }

    const bool commas = list.find(',') != std::string_view::npos;
    if (std::cmp_greater_equal(std::ranges::count(list, commas ? ',' : 'x'), maxRank))
        return usageError(Message::tr("a shape has at most {} axes", maxRank));

    ShapePattern pattern;
    for (const std::string_view piece : split(list, commas ? ',' : 'x')) {
        const std::string_view word = trimmed(piece);
        if (word.size() == 1 && word[0] >= 'a' && word[0] <= 'z' && !pattern.freeAxis) {
            pattern.freeAxis = pattern.shape.size();
            pattern.shape.push_back(1);
        } else if (!isDigits(word)) {
            return usageError(Message::tr("'{}' is not a shape; write whole numbers of 0 or more, "
                                          "as in 8x3x1024 or [8, 3, 1024]",
                                          abridged(text)));
        } else if (const std::optional<std::int64_t> extent = parseInteger(word)) {
            pattern.shape.push_back(*extent);
        } else {
            return inputError(
                Message::tr("the axis size {} does not fit in 63 bits", abridged(word)));
        }
    }
    if (!elementCount(pattern.shape))
        return inputError(Message::tr("the element count of the shape {} does not fit in 63 bits",
                                      abridged(text)));
    return pattern;
}

Result<Shape> parseShape(std::string_view text)
{
    Result<ShapePattern> pattern = parseShapePattern(text);
    if (!pattern)
        return Failure(pattern.error());
    if (pattern->freeAxis)
        return usageError(
            Message::tr("the shape '{}' needs a number in place of its letter", abridged(text)));
    return std::move(pattern->shape);
}

std::string shapeText(std::span<const std::int64_t> shape)
{
    std::string text;
    for (const std::int64_t extent : shape)
        text += (text.empty() ? "" : "x") + std::to_string(extent);
    return shape.empty() ? "[]" : text;
}

Result<std::int64_t> parseSize(std::string_view text)
{
    const std::string plain = lowered(trimmed(text));
    std::string_view number = plain;
    const std::int64_t unit = takeSizeUnit(number);
    if (const std::optional<std::int64_t> size = scaledSize(trimmed(number), unit))
        return *size;
    return usageError(Message::tr(
        "'{}' is not a size; write a whole number that fits in 63 bits, as in 196352 or 192K",
        abridged(text)));
}

std::string sizeText(std::int64_t size)
{
    std::string suffix;
    for (const char unit : std::string_view("KMGT")) {
        if (size == 0 || size % sizeStep != 0)
            break;
        size /= sizeStep;
        suffix = unit;
    }
    return std::to_string(size) + suffix;
}

std::optional<std::int64_t> elementCount(std::span<const std::int64_t> shape)
{
    std::int64_t count = 1;
    bool overflowed = false;
    bool empty = false;
    for (const std::int64_t extent : shape) {
        if (extent < 0)
            return std::nullopt;
        empty |= extent == 0;
        overflowed |= __builtin_mul_overflow(count, extent, &count);
    }
    if (overflowed && !empty)
        return std::nullopt;
    return count;
}

} // namespace opwright
