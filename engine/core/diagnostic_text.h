#pragma once

#include "core/diagnostic.h"

#include <string>

namespace opwright {

/// `file:line:column: severity: message [rule]`, then the line with a caret under the place.
std::string renderText(const Diagnostic& diagnostic, bool colour = false);

} // namespace opwright
