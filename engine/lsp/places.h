#pragma once

#include "core/json.h"

/// Files and places as the protocol writes them: URIs, and lines and UTF-16 units from 0.
namespace opwright::lsp {

/// Empty for a URI that names no local file.
std::string pathOfUri(std::string_view uri);
std::string uriOfPath(std::string_view path);

/// The start of the file where there is no `range`.
Json rangeJson(const SourceText& source, std::optional<Range> range);
/// A place past the end of a line or of the text means that end.
std::size_t offsetOf(const SourceText& source, const Json& position);

} // namespace opwright::lsp
