#include "layout/source/builtin_types.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace opwright::layout {

bool isTypeWord(std::string_view word)
{
    constexpr std::array<std::string_view, 9> words{"int",  "unsigned", "long",  "float", "bool",
                                                    "char", "double",   "short", "signed"};
    return std::ranges::find(words, word) != words.end();
}

std::optional<Scalar> scalarOfWords(std::span<const std::string_view> words)
{
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (has("bool") || has("float") || has("double")) {
        if (words.size() > 1)
            return std::nullopt;
        return has("bool") ? Scalar{Encoding::Bool, 1}
                           : Scalar{Encoding::Float, std::uint8_t(has("float") ? 4 : 8)};
    }
    Scalar scalar{has("unsigned") ? Encoding::Unsigned : Encoding::Signed, 4};
    if (has("char"))
        scalar.size = 1;
    else if (has("short"))
        scalar.size = 2;
    else if (has("long"))
        scalar.size = 8;
    return scalar;
}

std::optional<Scalar> standardScalar(std::string_view name)
{
    using enum Encoding;
    static const std::unordered_map<std::string_view, Scalar> scalars{
        {"int8_t", {Signed, 1}},      {"uint8_t", {Unsigned, 1}},  {"int16_t", {Signed, 2}},
        {"uint16_t", {Unsigned, 2}},  {"int32_t", {Signed, 4}},    {"uint32_t", {Unsigned, 4}},
        {"int64_t", {Signed, 8}},     {"uint64_t", {Unsigned, 8}}, {"size_t", {Unsigned, 8}},
        {"ssize_t", {Signed, 8}},     {"ptrdiff_t", {Signed, 8}},  {"intptr_t", {Signed, 8}},
        {"uintptr_t", {Unsigned, 8}}, {"char16_t", {Unsigned, 2}}, {"char32_t", {Unsigned, 4}},
        {"wchar_t", {Signed, 4}},     {"half", {Float, 2}},        {"float16_t", {Float, 2}},
        {"_Float16", {Float, 2}},     {"__fp16", {Float, 2}},      {"bfloat16_t", {BFloat, 2}},
        {"float32_t", {Float, 4}},    {"float_t", {Float, 4}},     {"double_t", {Float, 8}},
        {"GM_ADDR", {Unsigned, 8}},   {"intmax_t", {Signed, 8}},   {"uintmax_t", {Unsigned, 8}}};
    const auto found = scalars.find(name);
    return found == scalars.end() ? std::nullopt : std::optional(found->second);
}

std::optional<cpp::IntegerType> integerTypeOf(const Type& type)
{
    const Encoding encoding = type.scalar.encoding;
    if (type.nested || !type.dimensions.empty() || encoding == Encoding::Float
        || encoding == Encoding::BFloat)
        return std::nullopt;
    const int bits = encoding == Encoding::Bool ? 1 : type.scalar.size * 8;
    return cpp::IntegerType{static_cast<std::uint8_t>(bits), encoding != Encoding::Signed};
}

} // namespace opwright::layout
