#pragma once

#include "app/cli/command.h"
#include "layout/library.h"

namespace opwright::cli {

Command headerCommand();
Command layoutCommand();
Command compareCommand();
Command decodeCommand();

/// `options` followed by `-I` and `-D`.
std::vector<Option> withReadOptions(std::vector<Option> options);
/// What those two say. A folder after `-I` must exist.
Result<layout::ReadOptions> readOptionsOf(const Arguments& arguments);

/// `--layout host|packed`, and the rule that such an option names.
Option ruleOption(std::string name, std::string help);
layout::Rule ruleOf(const Arguments& arguments, const std::string& name);

/// Columns padded to one width; those in `numeric` to the right. Ends with a newline.
std::string alignedTable(const std::vector<std::vector<std::string>>& rows,
                         const std::vector<std::size_t>& numeric);
/// The number, or "?".
std::string numberOrUnknown(std::optional<std::uint64_t> number);

} // namespace opwright::cli
