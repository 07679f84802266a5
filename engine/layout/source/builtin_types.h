#pragma once

#include "cpp/integer.h"
#include "layout/struct.h"

#include <span>

namespace opwright::layout {

bool isTypeWord(std::string_view word);
/// The type that keywords such as `unsigned long` make.
std::optional<Scalar> scalarOfWords(std::span<const std::string_view> words);
/// A name from `<cstdint>`, or one that the vendor's compiler knows, such as `half`.
std::optional<Scalar> standardScalar(std::string_view name);

std::optional<cpp::IntegerType> integerTypeOf(const Type& type);

} // namespace opwright::layout
