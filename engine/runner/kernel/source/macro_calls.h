#pragma once

#include "cpp/cursor.h"

#include <optional>

// The vendor's build reads a kernel's keys and structs from calls of macros, and so does Opwright.
namespace opwright::runner {

struct MacroCall
{
    cpp::Token name;
    /// Without the empty one that follows a last comma.
    std::vector<cpp::Tokens> arguments;
};

/// The call that `tokens` begin with.
MacroCall callAt(cpp::Tokens tokens);
std::vector<MacroCall> callsOf(std::string_view name, cpp::Tokens tokens);
/// The value of a constant expression that names nothing but `true` and `false`.
std::optional<std::uint64_t> numberIn(cpp::Tokens tokens);
/// The arguments from `first` on as they were written, for a type with commas in it.
std::string spellingFrom(const MacroCall& call, std::size_t first);

} // namespace opwright::runner
