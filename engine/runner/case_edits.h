#pragma once

#include "tiling/function.h"

namespace opwright::runner {

using namespace tiling;

/// After the last input: the next that the example has, or else one more like the last.
Request withInputAdded(Request request, const Description& description);
/// Without the last input, such as an optional one. The first always stays.
Request withInputRemoved(Request request);
/// After the last attribute, with the empty value of `type`, one of `attributeType`'s names.
Result<Request> withAttributeAdded(Request request, const std::string& name, std::string_view type);

/// The name of the port that an input or output belongs to; its number where there is none.
std::string inputName(const Request& request, const Description& description, std::size_t input);
std::string outputName(const Description& description, std::size_t output);

} // namespace opwright::runner
