#pragma once

#include "ini/conversion.h"
#include "ini/tree_check.h"

/// What the ini commands write for other programs.
namespace opwright::ini {

std::string reportJson(const TreeReport& report);
std::string conversionJson(const Conversion& conversion, std::span<const WrittenCatalogue> written);

} // namespace opwright::ini
