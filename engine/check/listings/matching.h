#pragma once

#include "check/listings/listings.h"

namespace opwright::check {

/// Which entries of a listing serve which combinations of a definition.
struct Matching
{
    const Pairing* pairing = nullptr;
    /// The entries that serve none.
    std::vector<const ListedEntry*> undeclared;
    /// The numbers of the combinations that none serves.
    std::vector<std::size_t> unserved;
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
