#pragma once

#include "core/diagnostic.h"

namespace opwright::build {

/// Puts `finding` at a line of a file, from a byte column on. Line 0 is the whole file.
void placeAt(Diagnostic& finding, const std::string& path, int line, int column = 0);

} // namespace opwright::build
