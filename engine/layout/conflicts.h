#pragma once

#include "layout/struct.h"

#include <span>

namespace opwright::layout {

/// Two structs of one name that ought to agree, and do not.
struct Conflict
{
    enum class Kind : std::uint8_t { StaleCopy, NameClash };

    Kind kind = Kind::StaleCopy;
    /// The one that the diagnostic is about: a unit test's copy, or the later of two.
    StructPtr subject;
    StructPtr other;
    Diagnostic diagnostic;

    bool isFault() const { return diagnostic.severity != Severity::Note; }
};

std::vector<Conflict> findConflicts(std::span<const StructPtr> structs);

} // namespace opwright::layout
