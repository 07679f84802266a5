#pragma once

#include "check/editing/definition_file.h"
#include "ini/assistance.h"

namespace opwright::check {

/// The methods, dtypes, formats, chips or port names that can continue `before`, which is all the
/// text before the cursor. It reads only the last statement, so a half-typed one will do. `known`
/// supplies the names of ports; it may be null, or of an earlier text.
ini::Completions completeDefinition(std::string_view before, const tree::Definition* known);

/// What the method, port, attribute, chip or list item at `offset` is. Empty for anything else.
Message describeDefinitionAt(const DefinitionFile& file, std::size_t offset);

} // namespace opwright::check
