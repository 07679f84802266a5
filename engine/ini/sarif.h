#pragma once

#include "ini/tree_check.h"

namespace opwright::ini {

/// SARIF 2.1.0, with the rules' text and the fixes.
std::string reportSarif(const TreeReport& report);

} // namespace opwright::ini
