#pragma once

#include "core/diagnostic.h"
#include "tree/definition/definition.h"

namespace opwright::check {

/// Whether two names differ at most in letter case and underscores.
bool haveSameLetters(std::string_view left, std::string_view right);

/// Replaces each of `words`, which lie in one file, inside any quotes. Nothing where the text there
/// is not the word, as with a macro.
std::optional<Fix> renaming(std::span<const tree::Word> words, const std::string& name, bool safe);

} // namespace opwright::check
