#pragma once

#include <span>
#include <string>
#include <string_view>

namespace opwright::stub {

/// The element types of tensors, as kernel code spells them.
std::span<const std::string> elementTypes();

bool isIdentifier(std::string_view text);
/// A keyword of C++ or of the vendor's compiler, or a name that a stub uses itself.
bool isReserved(std::string_view name);
/// An element type, or another that the compiler has built in.
bool isKnownType(std::string_view name);
/// Whether `text` has the form of a type, such as `unsigned char` or `AscendC::Pair<int, 2>`.
bool isTypeName(std::string_view text);

} // namespace opwright::stub
