#pragma once

#include "layout/struct.h"

namespace opwright::layout {

/// Gives `target`, whose fields are its own members as written, its inherited fields, and every
/// field its offset by both rules, as far as types are known. The compiler's rules are those of
/// g++ on x86-64.
void placeFields(Struct& target);

} // namespace opwright::layout
