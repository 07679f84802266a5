#pragma once

#include "check/listings/listings.h"

namespace opwright::check {

/// How well an entry serves a combination, from worst to best.
enum class Fit : std::uint8_t {
    None,
    /// Formats differ that only name the axes, as ND and NCHW do. An aclnn function may relabel
    /// them.
    ButForLabels,
    /// Only optional ports differ, by which the runtime does not choose a binary.
    ButForOptional,
    Exact,
};

/// Which entries of a listing serve which combinations of a definition.
struct Matching
{
    const Pairing* pairing = nullptr;
    /// The best fit of each entry, and of each combination.
    std::vector<Fit> entries;
    std::vector<Fit> combinations;
};

/// For `Subject::get`: one for each pairing whose dtypes can be compared.
struct Matchings
{
    explicit Matchings(Subject& subject);

    std::vector<Matching> all;
};

/// The first port at which `entry` parts from the combination that is most like it.
struct Difference
{
    const ListedPort* listed = nullptr;
    const tree::Port* declared = nullptr;
    std::size_t combination = 0;
    bool inDtype = true;
};

Difference nearestDifference(const ListedEntry& entry, const tree::Signature& signature);

} // namespace opwright::check
