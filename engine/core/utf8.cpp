#include "core/utf8.h"

#include <utf8.h>

#include <algorithm>

namespace opwright {

Character firstCharacter(std::string_view text)
{
    constexpr std::size_t longest = 4;
    text = text.substr(0, longest);
    auto next = text.begin();
    if (utf8::find_invalid(next, text.end()) == next)
        return {};
    const auto code = static_cast<char32_t>(utf8::unchecked::next(next));
    return {code, static_cast<std::size_t>(next - text.begin())};
}

std::string_view firstInvalidBytes(std::string_view text)
{
    const auto invalid = utf8::find_invalid(text.begin(), text.end());
    return {invalid, std::find_if(invalid, text.end(), [](unsigned char c) { return c < 0x80; })};
}

bool isAscii(std::string_view text)
{
    // With no early exit, the compiler can take many bytes at a time.
    unsigned char bits = 0;
    for (const char byte : text)
        bits |= static_cast<unsigned char>(byte);
    return bits < 0x80;
}

} // namespace opwright
