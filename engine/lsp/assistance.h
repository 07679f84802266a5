#pragma once

#include "core/diagnostic.h"
#include "ini/assistance.h"
#include "tree/snapshot.h"

/// Help with typing in an ini file or a definition. Other files get none, which leaves them to
/// clangd.
namespace opwright::lsp {

ini::Completions completionsAt(const Source& source, std::size_t offset,
                               const tree::Snapshot& snapshot);
/// Empty where there is nothing to say.
Message helpAt(const Source& source, std::size_t offset, const tree::Snapshot& snapshot);
/// What `--fix` would do to `source`, whose findings are `findings`.
std::vector<Edit> safeEdits(const Source& source, const Diagnostics& findings);

} // namespace opwright::lsp
