#pragma once

#include "core/result.h"
#include "layout/struct.h"

#include <variant>

namespace opwright::layout {

using Number = std::variant<std::int64_t, std::uint64_t, double>;

/// From the first `scalar.size` of `bytes`, little-endian. A `float` comes back as the shortest
/// decimal that means it: 0.1, not 0.10000000149.
Number readScalar(Scalar scalar, std::string_view bytes);
/// The bytes of a number as a user types it; integers may be hexadecimal, as in 0x10.
Result<std::string> scalarBytes(Scalar scalar, std::string_view text);

/// Text from which `scalarBytes` makes the same number again.
std::string numberText(const Number& number);
double toDouble(const Number& number);

} // namespace opwright::layout
