#pragma once

#include "check/code/code_base.h"

namespace opwright::check {

struct ChosenKey : Use
{
    std::int64_t value = 0;
};

/// The constants that `file` passes to `SetTilingKey` or returns from `GetTilingKey`, followed
/// back through its variables and functions. None where a key is worked on afterwards.
std::vector<ChosenKey> keysChosenIn(const CodeFile& file, const CodeBase& code);

} // namespace opwright::check
