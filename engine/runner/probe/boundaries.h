#pragma once

#include "runner/probe/probe_cases.h"
#include "runner/probe/trial.h"

#include <set>

namespace opwright::runner {

using Extents = std::set<std::int64_t>;

/// For each growth, the extents on both sides of where the operator itself changes course: where
/// it begins to refuse, takes another key, or a second or the last core, and where a tile or every
/// core's tile is just full.
std::vector<Extents> boundariesOf(std::span<const Growth> growths, Trial& trial);

/// Those of the base's attributes and constants that set the size of an inferred output, as for an
/// operator that makes a range of numbers.
std::vector<Growth> sizeValuesOf(const Request& base, Trial& trial);

/// Those that follow from tiles of so many elements.
Extents aroundTile(std::int64_t elements, const Growth& growth);

} // namespace opwright::runner
