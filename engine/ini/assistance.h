#pragma once

#include "ini/vocabulary.h"

/// Help with typing. It looks at one line only, so it is as quick in any size of file.
namespace opwright::ini {

struct Completions
{
    /// What was typed of the word, which a choice replaces.
    std::string typed;
    std::vector<std::string> choices;
};

/// Keys or values that can continue `lineStart`, the text before the cursor. `op` is the operator
/// around it, if any, which supplies the names of attributes and is offered no key twice.
Completions complete(std::string_view lineStart, const Vocabulary& vocabulary, const Operator* op);

/// What the key on `line` means and takes; empty for a line without a known key.
Message describeKey(std::string_view line, const Vocabulary& vocabulary);

/// An operator that passes every rule. Lines end with LF.
std::string operatorTemplate(std::string_view name, Dialect dialect);

} // namespace opwright::ini
