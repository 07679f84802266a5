#include "check/listings/listings.h"

#include "check/listings/readers.h"
#include "check/spelling.h"
#include "core/soc.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// From `config/<chip>/x` or `aic-<chip>-ops-info.ini`.
std::string chipNamedBy(std::string_view path)
{
    const std::string_view folder = folderOf(path);
    if (fileNameOf(folderOf(folder)) == "config" || findSocFamily(fileNameOf(folder)) != nullptr)
        return std::string(fileNameOf(folder));
    const std::vector<std::string_view> words = split(fileNameOf(path), '-');
    return words.size() > 2 && words[0] == "aic" ? std::string(words[1]) : std::string();
}

const OnChip* chipServed(const Listing& listing, const tree::Definition& definition,
                         const Chips& chips)
{
    const OnChip* found = nullptr;
    for (const OnChip& chip : chips.all) {
        if (chip.definition != &definition)
            continue;
        if (chip.config == nullptr || chip.config->soc.text == listing.soc)
            return &chip;
        if (listing.soc.empty() && (found == nullptr || chip.config->all().empty()))
            found = &chip;
    }
    return found;
}

bool isNamedFor(const Listing& prototype, const tree::Definition& definition,
                const Subject& subject)
{
    std::string_view name = fileNameOf(prototype.opType.place.source->path());
    name = name.substr(0, name.rfind("_proto"));
    return haveSameLetters(name, definition.opType.text)
        || haveSameLetters(name, fileNameOf(subject.target().folder));
}

} // namespace

Listings::Listings(Subject& subject)
{
    const auto add = [&](std::vector<Listing> listings) {
        std::ranges::move(listings, std::back_inserter(all));
    };
    // An ini that cannot be read is the ini rules' to report.
    for (const std::string& path : subject.target().filesOf(tree::Part::OpInfo)) {
        const Source source = path.ends_with(".json")
            ? subject.read(path)
            : subject.workspace().snapshot.read(path).value_or(nullptr);
        if (!source)
            continue;
        if (!path.ends_with(".json"))
            add(readIniListings(source));
        else if (auto binaries = readBinaries(source))
            all.push_back(std::move(*binaries));
        else
            broken.emplace_back(tree::Place{source, binaries.error().range},
                                binaries.error().message);
    }
    for (const Source& source : subject.sourcesOf(tree::Part::Definition)) {
        if (containsAny(source->bytes(), {"REG_OP"}))
            add(readPrototypes(source));
    }
    for (Listing& listing : all) {
        listing.soc = chipNamedBy(listing.opType.place.source->path());
        const tree::Definition* definition = definitionMeantBy(listing, subject, all);
        if (const OnChip* chip = definition != nullptr
                ? chipServed(listing, *definition, subject.get<Chips>())
                : nullptr)
            pairings.push_back({&listing, chip});
    }
}

const tree::Definition* definitionMeantBy(const Listing& listing, Subject& subject,
                                          const std::vector<Listing>& all)
{
    const tree::Definition* named = nullptr;
    for (const tree::Definition& definition : subject.definitions()) {
        if (definition.opType.text == listing.opType.text && !definition.isAicpuOnly()
            && (named == nullptr || tree::configFor(definition, listing.soc) != nullptr))
            named = &definition;
    }
    const tree::Definition* only = subject.definition();
    if (named != nullptr || only == nullptr)
        return named;
    // An operator may ship the prototype of one that is fused into it.
    if (listing.kind == Listing::Kind::Prototype && !isNamedFor(listing, *only, subject))
        return nullptr;
    const bool isBesideOthers = std::ranges::any_of(all, [&](const Listing& other) {
        const bool inSameFile = other.opType.place.source == listing.opType.place.source;
        return &other != &listing && other.kind == listing.kind
            && (inSameFile
                || (other.opType.text == only->opType.text
                    && folderOf(other.opType.place.source->path())
                        == folderOf(listing.opType.place.source->path())));
    });
    return isBesideOthers ? nullptr : only;
}

} // namespace opwright::check
