#pragma once

#include "runner/child/definition.h"

namespace opwright::runner {

/// The cases that `text` spells out in chains of `TilingContextFaker`. Such tests cannot be run
/// without the SDK, so this takes only what is written as plain numbers: the shapes, and any dtypes
/// and attributes. The rest comes from `definition`, and a constant input is left without values.
std::vector<Request> casesWrittenIn(std::string_view text, const Definition& definition);

} // namespace opwright::runner
