#pragma once

#include <set>
#include <string>

namespace opwright::build {

/// The files that went into what a compiler printed for `-E`, as absolute paths.
std::set<std::string> filesEnteredIn(std::string_view preprocessed);
/// What stands in quotes or brackets after each `#include` that `-dI` has kept.
std::set<std::string> includeNamesIn(std::string_view preprocessed);

} // namespace opwright::build
