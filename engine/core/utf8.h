#pragma once

#include <string_view>

namespace opwright {

struct Character
{
    char32_t code = 0;
    /// 0 where the bytes are not UTF-8.
    std::size_t size = 0;
};

Character firstCharacter(std::string_view text);
/// The first run of bytes that are not UTF-8; empty where there is none.
std::string_view firstInvalidBytes(std::string_view text);
bool isAscii(std::string_view text);

} // namespace opwright
