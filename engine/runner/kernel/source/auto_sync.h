#pragma once

#include <string>

namespace opwright::runner {

/// Whether the vendor's compiler inserts waits of its own into the kernel of the operator in
/// `folder`. It does, unless the operator's CMake text or its tree's `ascendc_config.json` turns
/// that off for the family.
bool usesAutoSync(const std::string& folder, const std::string& opType, const std::string& family);

} // namespace opwright::runner
