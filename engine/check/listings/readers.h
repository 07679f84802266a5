#pragma once

#include "check/listings/listing.h"
#include "check/listings/placed_json.h"

namespace opwright::check {

/// Of a `_binary.json`. It fails at the first thing that the vendor's build cannot use.
tl::expected<Listing, JsonMistake> readBinaries(const Source& source);
/// One for each section of an AI Core or simplified-key ini. None for an ini of another kind.
std::vector<Listing> readIniListings(const Source& source);
/// One for each `REG_OP`, but for those that a macro or an `#if` takes part in.
std::vector<Listing> readPrototypes(const Source& source);

} // namespace opwright::check
