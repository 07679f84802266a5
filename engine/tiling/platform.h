#pragma once

#include "core/soc.h"
#include "core/source_text.h"

namespace opwright::tiling {

/// The chip that a platform ini of a CANN install describes, as a tiling function is told of it.
Result<Soc> readPlatform(const Source& source);
Result<Soc> loadPlatform(const std::string& path);

} // namespace opwright::tiling
