#pragma once

#include "check/definition/chips.h"
#include "check/listings/listing.h"

namespace opwright::check {

/// A listing, and the ports that it has to agree with.
struct Pairing
{
    const Listing* listing = nullptr;
    const OnChip* chip = nullptr;

    const tree::Definition& definition() const { return *chip->definition; }
    const tree::Signature& signature() const { return *chip->signature; }
};

/// For `Subject::get`: all listings of the operator.
struct Listings
{
    explicit Listings(Subject& subject);
    Listings(const Listings&) = delete;
    Listings& operator=(const Listings&) = delete;

    std::vector<Listing> all;
    /// A listing that serves all chips is paired with one that changes no port, if there is any.
    std::vector<Pairing> pairings;
    /// The `_binary.json` files that cannot be used.
    std::vector<std::pair<tree::Place, Message>> broken;
};

/// The definition that a listing is about: the one of its type, or else the operator's only one,
/// unless the file is about several. Null where that cannot be told.
const tree::Definition* definitionMeantBy(const Listing& listing, Subject& subject,
                                          const std::vector<Listing>& all);

} // namespace opwright::check
