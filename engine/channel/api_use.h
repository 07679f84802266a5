#pragma once

#include "channel/verdict.h"
#include "cpp/token.h"

#include <vector>

namespace opwright::channel {

/// One piece of evidence for each API of `data/channel_apis.tsv` that `tokens` use, cube APIs
/// first. A function of the kernel's own that has the name of an API does not count.
std::vector<Evidence> findApiUse(cpp::Tokens tokens);
/// The units of the APIs that some `parts` of `tokens` use.
Units unitsUsedIn(cpp::Tokens tokens, std::span<const cpp::Tokens> parts);

} // namespace opwright::channel
