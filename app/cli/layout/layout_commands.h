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

/// What `-I` and `-D` say. A folder after `-I` must exist.
Result<layout::ReadOptions> readOptionsOf(const Arguments& arguments);

/// `--layout host|packed`, and the rule that such an option names.
Option ruleOption(std::string name, std::string help);
layout::Rule ruleOf(const Arguments& arguments, const std::string& name);

} // namespace opwright::cli
