#pragma once

#include "core/json.h"
#include "tiling/request.h"

namespace opwright::tiling {

/// A case as sessions and case files hold it: `inputs`, `outputs`, `attrs`, `soc`, `cores`, `ub`,
/// and where they are not the default `opType`, `irInstances` and `tilingCap`. `soc` is a name,
/// or an object for a chip that came from a platform file.
Json toJson(const Request& request);
/// Ignores keys that it does not know.
Result<Request> requestFromJson(const Json& json);

Json attributeJson(const AttributeValue& value);
/// Reads a value of the type that `like` has.
Result<AttributeValue> attributeFromJson(const Json& json, AttributeValue like);

Json toJson(const Soc& soc);
Result<Soc> socFromJson(const Json& json);

/// Runs `read`, which may use the JSON library's throwing accessors and `valueOrThrow`.
Result<> readingJson(const std::function<void()>& read);
/// Inside `readingJson`: the integer that `json` is. The library would also convert 1.5 or true.
std::int64_t jsonInteger(const Json& json);

/// Inside `readingJson`: the value, or else the end of reading with the error.
template <class T>
T valueOrThrow(Result<T> result)
{
    if (!result)
        throw tl::bad_expected_access<Error>(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace opwright::tiling
