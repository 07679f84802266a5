#pragma once

#include "core/diagnostic.h"
#include "core/result.h"

#include <nlohmann/json.hpp>

namespace opwright {

/// Keeps its keys in the order they were added.
using Json = nlohmann::ordered_json;

inline constexpr int maxJsonDepth = 64;

/// Indented by two, with a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& value);
/// The same on one line.
std::string jsonLine(const Json& value);
/// That line without its newline.
std::string compactJson(const Json& value);
Result<Json> parseJson(std::string_view text);

/// A list of `{"file","line","column","endLine","endColumn","severity","rule","message"}`.
Json toJson(std::span<const Diagnostic> diagnostics);

} // namespace opwright
