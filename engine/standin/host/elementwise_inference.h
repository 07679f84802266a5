#pragma once

#include "export.h"
#include "inference.h"

namespace Ops::Base {

/// The first output takes the shape of the first input.
ge::graphStatus InferShape4Elewise(gert::InferShapeContext* context);

} // namespace Ops::Base
