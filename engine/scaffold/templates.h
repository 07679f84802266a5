#pragma once

#include "core/result.h"

#include <map>
#include <string>
#include <vector>

namespace opwright::scaffold {

/// The text of each file, by its path below the operator's folder.
using Files = std::map<std::string, std::string>;
/// What takes the place of each `@word@`.
using Blanks = std::map<std::string, std::string, std::less<>>;

/// The templates below a folder of `resources/data`, filled in. In a path, `NAME` stands for the
/// blank `name`, and the ending `.in` goes.
Files filledTemplates(std::string_view folder, const Blanks& blanks);

/// Writes all of them or none, and gives their paths.
Result<std::vector<std::string>> writeInto(const std::string& folder, const Files& files);

} // namespace opwright::scaffold
