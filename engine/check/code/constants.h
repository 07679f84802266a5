#pragma once

#include "check/code/code_base.h"

namespace opwright::check {

/// The value of an integer expression in `file`, whose names are constants, enumerators or macros
/// of that file or of the operator's headers that it includes. Nothing where a name is unknown, may
/// be a variable, or has several values.
std::optional<std::int64_t> constantOf(Tokens expression, const CodeFile& file,
                                       const CodeBase& code);

} // namespace opwright::check
