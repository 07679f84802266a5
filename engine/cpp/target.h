#pragma once

#include "cpp/macro_table.h"

// What is known of the host's build without its files: g++ for 64-bit Linux, on x86-64 or AArch64.
namespace opwright::cpp {

/// Whose header an include names.
enum class Provider : std::uint8_t {
    System, ///< The C or C++ library's.
    Sdk,
    Unknown,
};

Provider providerOf(std::string_view include);

/// Those that every such g++ defines, and those of other compilers and systems as undefined.
const MacroTable& compilerMacros();
/// Those of a system header on which layouts tend to rest; null for any other header.
const MacroTable* macrosOfHeader(std::string_view include);

/// Only a compiler or its library may define it, as with `__NPU_ARCH__`.
bool isReservedName(std::string_view name);
bool mayBeSystemMacro(std::string_view name);
bool mayBeSdkMacro(std::string_view name);

} // namespace opwright::cpp
