#pragma once

#include <string>
#include <vector>

namespace opwright::build {

/// The files that a make rule, as `-MMD` writes it, depends on.
std::vector<std::string> prerequisitesIn(std::string_view rule);

} // namespace opwright::build
