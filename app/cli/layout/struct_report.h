#pragma once

#include "core/json.h"
#include "layout/struct.h"

namespace opwright::cli {

/// One struct as `layout` prints it. With `reorder`, the source of a smaller order follows.
std::string structText(const layout::Struct& target, bool reorder);
Json structJson(const layout::Struct& target);

} // namespace opwright::cli
