#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace opwright::tree {

/// The constants of `ge::DataType` and of `ge::Format`, as in "DT_BF16" and "FORMAT_ND".
const std::vector<std::string>& dtypeConstants();
const std::vector<std::string>& formatConstants();

/// The ini's word for such a constant: "bfloat16", "ND". Nothing for any other name.
std::optional<std::string> iniWordOf(std::string_view constant);
/// The constant for an ini's word, or "".
std::string constantOf(std::string_view word);
bool isDtypeWord(std::string_view word);
bool isFormatWord(std::string_view word);

/// "AddCustom" as "add_custom": the default name of an operator's kernel file and entry.
std::string snakeCase(std::string_view opType);

} // namespace opwright::tree
