#pragma once

#include "ini/dialect.h"

/// The dialect of a file that is too broken, or too unfinished, to have a key that proves one.
namespace opwright::ini {

/// By keys that are misspelt or typed full-width, by ports alone, or by the names that the
/// vendor's builds give such files. Nothing for ini files of other kinds.
std::optional<Dialect> resembledDialect(const SourceText& source);

/// Whether the file shows no sign of being of another kind: it is empty, or has a header and
/// mostly keys of the form `group.field`. That is enough where a user names the file.
bool mayBeOpInfo(const SourceText& source);

} // namespace opwright::ini
