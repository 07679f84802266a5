#include "check/listings/matching.h"

#include "core/dtype.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// Past this many pairs of an entry and a combination, a listing's dtypes are not compared.
constexpr std::size_t maxComparedPairs = 4'000'000;

bool listHas(const tree::TypeList& list, std::size_t index, const std::string& word)
{
    return index < list.items.size() && list.items[index].text == word;
}

bool dtypeFits(const ListedPort& listed, const tree::Port& declared, std::size_t index)
{
    if (listed.absent || listHas(declared.dtypes, index, listed.dtype.text)
        || listHas(declared.binaryDtypes, index, listed.dtype.text))
        return true;
    if (listed.dtypeMatchMode.text != "DtypeByte")
        return false;
    const auto bitsOf = [](const std::string& word) {
        return parseDtype(word).map(dtypeBits).value_or(0);
    };
    return bitsOf(listed.dtype.text) == bitsOf(declared.dtypes.items[index].text);
}

/// Formats that only name a tensor's axes, and keep its elements in the order of ND.
bool isPlainFormat(std::string_view format)
{
    constexpr std::array<std::string_view, 12> plain{"ND",    "NCHW", "NHWC", "NCDHW",
                                                     "NDHWC", "NCL",  "HWCN", "DHWCN",
                                                     "DHWNC", "CHWN", "NC",   "CN"};
    return std::ranges::count(plain, format) > 0;
}

bool differInLabels(const ListedPort& listed, const tree::Port& declared, std::size_t index)
{
    return isPlainFormat(listed.format.text) && isPlainFormat(declared.formats.items[index].text);
}

bool formatFits(const ListedPort& listed, const tree::Port& declared, std::size_t index)
{
    const std::string& format = listed.format.text;
    const std::string& mode = listed.formatMatchMode.text;
    return listed.absent || format.empty() || listHas(declared.formats, index, format)
        || listHas(declared.binaryFormats, index, format) || mode == "FormatAgnostic"
        || (mode == "FormatDefault" && differInLabels(listed, declared, index));
}

/// Calls `visit` with each port of `entry` and the declared one in its place, while it says so.
template <class Visit>
bool forAllPorts(const ListedEntry& entry, const tree::Signature& signature, const Visit& visit)
{
    return std::ranges::equal(entry.inputs, signature.inputs, visit)
        && std::ranges::equal(entry.outputs, signature.outputs, visit);
}

Fit fitOfPort(const ListedPort& listed, const tree::Port& declared, std::size_t index)
{
    const bool sameDtype = dtypeFits(listed, declared, index);
    if (sameDtype && formatFits(listed, declared, index))
        return Fit::Exact;
    if (declared.isOptional() || listed.paramType.text == "optional")
        return Fit::ButForOptional;
    return sameDtype && differInLabels(listed, declared, index) ? Fit::ButForLabels : Fit::None;
}

Fit fitOf(const ListedEntry& entry, const tree::Signature& signature, std::size_t index)
{
    Fit worst = Fit::Exact;
    forAllPorts(entry, signature, [&](const ListedPort& listed, const tree::Port& declared) {
        worst = std::min(worst, fitOfPort(listed, declared, index));
        return worst != Fit::None;
    });
    return worst;
}

/// Other rules report what stands in the way.
bool canCompare(const Listing& listing, const tree::Signature& signature)
{
    const auto hasKnownTypes = [](const tree::Port* port) {
        return std::ranges::all_of(tree::distinctWords(port->dtypes), tree::isDtypeWord)
            && std::ranges::all_of(tree::distinctWords(port->formats), tree::isFormatWord);
    };
    const auto hasAllPorts = [&](const ListedEntry& entry) {
        return entry.inputs.size() == signature.inputs.size()
            && entry.outputs.size() == signature.outputs.size();
    };
    return (listing.kind == Listing::Kind::Binaries || listing.kind == Listing::Kind::Ini)
        && listing.whole && std::ranges::none_of(listing.entries, &ListedEntry::hasOwnKey)
        && signature.combinations > 0
        && listing.entries.size() * signature.combinations <= maxComparedPairs
        && std::ranges::all_of(signature.all(), hasKnownTypes)
        && std::ranges::all_of(listing.entries, hasAllPorts);
}

Matching match(const Pairing& pairing)
{
    const tree::Signature& signature = pairing.signature();
    Matching matching{&pairing, {}, std::vector(signature.combinations, Fit::None)};
    for (const ListedEntry& entry : pairing.listing->entries) {
        Fit& best = matching.entries.emplace_back(Fit::None);
        for (std::size_t index = 0; index < signature.combinations; ++index) {
            Fit fit = fitOf(entry, signature, index);
            if (fit != Fit::Exact && pairing.listing->kind == Listing::Kind::Ini)
                fit = Fit::None;
            best = std::max(best, fit);
            matching.combinations[index] = std::max(matching.combinations[index], fit);
        }
    }
    return matching;
}

} // namespace

Matchings::Matchings(Subject& subject)
{
    for (const Pairing& pairing : subject.get<Listings>().pairings) {
        if (canCompare(*pairing.listing, pairing.signature()))
            all.push_back(match(pairing));
    }
}

Difference nearestDifference(const ListedEntry& entry, const tree::Signature& signature)
{
    Difference nearest;
    std::size_t fewest = SIZE_MAX;
    for (std::size_t index = 0; index < signature.combinations; ++index) {
        Difference first;
        std::size_t count = 0;
        forAllPorts(entry, signature, [&](const ListedPort& listed, const tree::Port& declared) {
            const bool inDtype = !dtypeFits(listed, declared, index);
            if ((inDtype || !formatFits(listed, declared, index)) && count++ == 0)
                first = {&listed, &declared, index, inDtype};
            return true;
        });
        if (count < fewest) {
            fewest = count;
            nearest = first;
        }
    }
    return nearest;
}

} // namespace opwright::check
