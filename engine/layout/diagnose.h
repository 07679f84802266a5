#pragma once

#include "core/rule.h"
#include "layout/library.h"

namespace opwright::layout {

/// What is wrong with a struct by itself: gaps, fields that the two rules place differently,
/// and padding that another order would save.
Diagnostics diagnose(const Struct& target);
/// Adds that of each of the file's structs to its diagnostics.
void addStructDiagnostics(FileStructs& file);

/// A finding at `field` where the struct's own text has it, and else at the struct's name.
Diagnostic diagnosticAt(const Struct& target, const Field* field, const opwright::Rule& rule,
                        Message message);

} // namespace opwright::layout
