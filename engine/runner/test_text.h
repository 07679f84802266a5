#pragma once

#include "tiling/function.h"

namespace opwright::runner {

/// The case as a GoogleTest in the vendor's style, which expects what `plan` has. `neighbours` is
/// the text of the file that it is meant for, and lends it its fixture and its compile info.
std::string unitTestText(const std::string& opType, const tiling::Request& request,
                         const tiling::Plan& plan, std::string_view neighbours = {});

} // namespace opwright::runner
