#pragma once

#include "runner/kernel/places.h"

namespace opwright::runner {

/// A report, with what it takes to word it.
struct RunFacts
{
    const Launch& launch;
    const device::Report& report;
    const Places& places;
    /// For each of the report's sites; see `Places::of`.
    std::vector<std::vector<kernel::Place>> stacks;
    /// The place of findings that have no other.
    RelatedPlace entry;

    /// The user's innermost line of a site; empty for `device::none`.
    kernel::Place placeOf(std::int32_t site) const;
    /// The name of what `InitBuffer` set up at a site.
    std::string bufferAt(std::int32_t site) const;
};

Diagnostic diagnosticOf(const device::Finding& finding, const RunFacts& run);

} // namespace opwright::runner
