#pragma once

#include "layout/library.h"

#include <span>

namespace opwright::layout {

/// What is wrong with a struct by itself: gaps, fields that the two rules place differently,
/// and padding that another order would save.
Diagnostics diagnose(const Struct& target);

/// Two structs of one name that ought to agree, and do not.
struct Conflict
{
    /// The one that the diagnostic is about: a unit test's copy, or the later of two.
    StructPtr subject;
    StructPtr other;
    Diagnostic diagnostic;
};

std::vector<Conflict> findConflicts(std::span<const StructPtr> structs);

} // namespace opwright::layout
