#pragma once

#include "core/result.h"
#include "tree/definition/definition.h"

namespace opwright::tree {

/// The operator's section of the AI Core ini that the vendor's build makes for one chip. It fails
/// where the definition was not read whole, or its lists do not make combinations.
Result<std::string> iniText(const Definition& definition, const ChipConfig& config);

} // namespace opwright::tree
