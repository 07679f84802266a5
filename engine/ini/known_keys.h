#pragma once

#include "ini/vocabulary.h"

namespace opwright::ini {

/// A row of the table from which a built-in vocabulary is made.
struct KnownKey
{
    /// Patterns as `groupPattern` gives them, parted by spaces; empty for a key without a dot.
    std::string_view groups;
    std::string_view field;
    ValueKind kind;
    /// Those of `KeyInfo`, parted by spaces.
    std::string_view values;
    Message help;
};

std::vector<KnownKey> knownKeys(Dialect dialect);

} // namespace opwright::ini
