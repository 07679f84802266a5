#pragma once

#include "layout/source/resolution.h"

namespace opwright::layout {

/// Adds the member that `declarator` declares in `scope` to `target`, with its gaps.
void addField(const Declarator& declarator, Scope& scope, Resolution& shared, Struct& target);

/// A gap at `place`, or without one at the struct's name. Each cause is kept once.
void addGap(Struct& target, Gap gap, Tokens place = {});

} // namespace opwright::layout
