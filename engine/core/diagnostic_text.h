#pragma once

#include "core/diagnostic.h"

#include <string>

namespace opwright {

/// `file:line:column: severity: message [rule]`, then the line with a caret under the place.
std::string renderText(const Diagnostic& diagnostic, bool colour = false);
std::string renderText(const Diagnostic& diagnostic, bool colour,
                       const Message::Translator& translator);

/// Terminal columns, taking what starts at U+3000 or above (CJK, emoji) as double width.
std::size_t terminalWidth(std::string_view text);

} // namespace opwright
