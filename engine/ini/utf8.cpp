#include "ini/utf8.h"

#include <algorithm>
#include <array>

namespace opwright::ini {

Character firstCharacter(std::string_view text)
{
    if (text.empty())
        return {};
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return {lead, 1};
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < size)
        return {};
    char32_t code = lead & (0x7FU >> size);
    for (const char byte : text.substr(1, size - 1)) {
        if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U)
            return {};
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::array<char32_t, 3> least = {0x80, 0x800, 0x10000};
    if (code < least[size - 2] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return {};
    return {code, size};
}

std::string_view firstInvalidBytes(std::string_view text)
{
    while (const std::size_t size = firstCharacter(text).size)
        text.remove_prefix(size);
    return {text.begin(), std::ranges::find_if(text, [](unsigned char c) { return c < 0x80; })};
}

bool isAscii(std::string_view text)
{
    // With no early exit, the compiler can take many bytes at a time.
    unsigned char bits = 0;
    for (const char byte : text)
        bits |= static_cast<unsigned char>(byte);
    return bits < 0x80;
}

} // namespace opwright::ini
