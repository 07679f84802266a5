#pragma once

#include "tree/definition/value.h"

namespace opwright::tree {

/// What a number, character or string token means; of kind `Unknown` where that cannot be told.
Value literalValue(const cpp::Token& token);
/// The value of a name from a header that is not read: the SDK's or the standard library's.
Value builtInValue(const cpp::Token& name, std::string_view qualifier);
/// The number that a value converts to, as `DT_INT8` does to 2.
std::optional<double> numberIn(const Value& value);

/// As the ini has the default of an attribute of `type`; a null `value` is the type's zero.
std::optional<std::string> defaultValueText(std::string_view type, const Value* value);
/// As the ini has the argument of `InitValue`.
std::optional<std::string> initValueText(const Value& value);

} // namespace opwright::tree
