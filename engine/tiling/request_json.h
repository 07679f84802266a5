#pragma once

#include "core/json_field.h"
#include "tiling/request.h"

namespace opwright::tiling {

/// A case as sessions and case files hold it: `inputs`, `outputs`, `attrs`, `soc`, `cores`, `ub`,
/// and where they are not the default `opType`, `irInstances`, `tilingCap` and `deterministic`.
/// `soc` is a name, or an object for a chip that came from a platform file.
Json toJson(const Request& request);
/// These ignore members that they do not know.
Request requestIn(const JsonField& field);
Result<Request> requestFromJson(const Json& json);
/// A message for each such member of a case, at any level.
std::vector<Message> strayMembers(const Json& json);

Json attributeJson(const AttributeValue& value);
/// Reads a value of the type that `like` has.
AttributeValue attributeValueIn(const JsonField& field, AttributeValue like);

} // namespace opwright::tiling
