#pragma once

#include "build/build_spec.h"
#include "tree/libraries.h"

namespace opwright::build {

/// How to compile a checkout in place of the SDK's copy, for the tree at `top`.
Result<LibrarySpec> librarySpec(const tree::Library& library, const std::string& top);

} // namespace opwright::build
