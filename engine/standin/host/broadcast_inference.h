#pragma once

#include "export.h"
#include "inference.h"

namespace Ops::Base {

/// By NumPy's rule. An unknown extent yields to any but 1, and an unknown rank to none.
bool BroadcastShape(const std::vector<const gert::Shape*>& shapes, gert::Shape* result);
bool BroadcastShape(const gert::Shape* left, const gert::Shape* right, gert::Shape* result);

/// The first output takes the shape to which the first `inputs`, or two, broadcast.
ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context, size_t inputs);
ge::graphStatus InferShape4Broadcast(gert::InferShapeContext* context);

} // namespace Ops::Base
