#pragma once

#include "ini/context.h"

/// "Did you mean", for the rules that know a list of words.
namespace opwright::ini {

/// Reports `word`, part of `entry`, with the candidate that it most likely misspells, or with all
/// of a few candidates. Only a change of case is a safe fix; any other guess is offered.
void reportWord(Context& context, const Entry& entry, std::string_view word, Message problem,
                std::span<const std::string> candidates);

/// The same for the key of `setting`. No fix makes a key that the operator already has.
void reportKey(Context& context, const Setting& setting, Message problem);

/// Reports the items of every list of `kind` that `words` lacks.
void reportUnknownTypes(Context& context, ValueKind kind, const TypeWords& words,
                        Message (*problem)(const std::string& word));

} // namespace opwright::ini
