#pragma once

#include "layout/struct.h"

namespace opwright::layout {

/// Gives `target` its inherited fields, and every field its offset by both rules, as far as
/// types are known. The compiler's rules are those of the Itanium ABI on LP64.
void placeFields(Struct& target);

} // namespace opwright::layout
