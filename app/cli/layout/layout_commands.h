#pragma once

#include "app/cli/command.h"
#include "layout/library.h"

namespace opwright::cli {

/// Before each line of a table.
inline constexpr std::string_view layoutTableIndent = "  ";

Command headerCommand();
Command layoutCommand();
Command compareCommand();
Command decodeCommand();

/// `options`, followed by `-I`, `-D`, `-U` and `--library`.
std::vector<Option> withReadOptions(std::vector<Option> options);
/// What those say, and the settings of the project that `path` lies in. A folder after `-I` must
/// exist.
Result<layout::ReadOptions> readOptionsOf(const Arguments& arguments, const std::string& path);

/// `--layout host|packed`, and the rule that such an option names.
Option ruleOption(std::string name, std::string help);
layout::Rule ruleOf(const Arguments& arguments, const std::string& name);

} // namespace opwright::cli
