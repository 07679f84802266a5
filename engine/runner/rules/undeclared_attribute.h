#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule undeclaredAttribute = {
    .name = "undeclared-attribute",
    .severity = Severity::Warning,
    .summary = "The tiling function needs an attribute that the definition does not declare.",
    .reason = "A caller cannot pass it, so the tiling function reads past the attributes that it "
              "is given.",
    .remedy = "Declare the attribute with Attr.",
};

} // namespace opwright::rules
