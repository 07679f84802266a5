#pragma once

#include "registry.h"

namespace Ops::Base {

bool IsRegbaseSocVersion(const gert::TilingContext* context);
bool IsRegbaseSocVersion(const gert::TilingParseContext* context);
/// A scalar becomes a vector of one.
const gert::Shape& EnsureNotScalar(const gert::Shape& shape);

} // namespace Ops::Base
