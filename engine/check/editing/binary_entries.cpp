#include "check/editing/binary_entries.h"

#include "check/listings/matching.h"
#include "check/listings/placed_json.h"
#include "check/subject.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// Of an object in valid JSON, from its opening brace to its closing one.
Range wholeObject(std::string_view json, const PlacedJson& object)
{
    int depth = 0;
    bool inString = false;
    std::size_t at = object.range.begin;
    for (; at < json.size() && (depth > 0 || at == object.range.begin); ++at) {
        if (inString && json[at] == '\\')
            ++at;
        else if (json[at] == '"')
            inString = !inString;
        else if (!inString)
            depth += static_cast<int>(json[at] == '{') - static_cast<int>(json[at] == '}');
    }
    return {object.range.begin, at};
}

/// The edits that give `entry` the types of a combination. Fewer mean a nearer entry.
std::vector<Edit> retyped(const ListedEntry& entry, const tree::Signature& signature,
                          std::size_t combination)
{
    std::vector<Edit> edits;
    const auto set = [&](const tree::Word& listed, const tree::TypeList& declared) {
        if (const std::string& word = declared.items[combination].text;
            listed.place.source && listed.text != word)
            edits.push_back({listed.place.range, formatted("\"{}\"", word)});
    };
    for (const bool output : {false, true}) {
        for (std::size_t port = 0; port < entry.side(output).size(); ++port) {
            set(entry.side(output)[port].dtype, signature.side(output)[port].dtypes);
            set(entry.side(output)[port].format, signature.side(output)[port].formats);
        }
    }
    return edits;
}

/// Empty where no entry can be copied.
std::string entryFor(const Pairing& pairing, const PlacedJson& entries, std::size_t combination)
{
    const Listing& listing = *pairing.listing;
    std::optional<std::size_t> nearest;
    std::vector<Edit> edits;
    for (std::size_t index = 0; index < listing.entries.size(); ++index) {
        std::vector<Edit> needed =
            retyped(listing.entries[index], pairing.signature(), combination);
        if (entries.children[index].find("simplified_key") == nullptr
            && (!nearest || needed.size() < edits.size())) {
            nearest = index;
            edits = std::move(needed);
        }
    }
    if (!nearest)
        return {};
    const std::string types = tree::combinationText(pairing.signature(), combination);
    edits.push_back({listing.entries[*nearest].name.place.range,
                     formatted("\"{}_{:016x}\"", pairing.definition().opType.text,
                               std::hash<std::string>()(types))});
    std::ranges::sort(edits, {}, [](const Edit& edit) { return edit.range.begin; });
    const std::string_view json = listing.opType.place.source->bytes();
    const Range whole = wholeObject(json, entries.children[*nearest]);
    return applyEdits(json.substr(0, whole.end), edits).substr(whole.begin);
}

std::optional<FileEdit> appendMissing(const Matching& matching)
{
    const Listing& listing = *matching.pairing->listing;
    if (listing.kind != Listing::Kind::Binaries || listing.entries.empty())
        return std::nullopt;
    const Source& source = listing.opType.place.source;
    const std::string_view json = source->bytes();
    const PlacedJson file = readPlacedJson(json).value();
    const PlacedJson& entries = *file.find("op_list");
    const Range last = wholeObject(json, entries.children.back());
    const std::string_view indent =
        source->slice({json.find_last_not_of(" \t\r\n", last.begin - 1) + 1, last.begin});

    std::string added;
    for (std::size_t index = 0; index < matching.combinations.size(); ++index) {
        if (matching.combinations[index] >= Fit::ButForOptional)
            continue;
        if (const std::string entry = entryFor(*matching.pairing, entries, index); !entry.empty())
            added += formatted(",{}{}", indent, entry);
    }
    if (added.empty())
        return std::nullopt;
    return FileEdit{source, {{last.end, last.end}, std::move(added)}};
}

} // namespace

std::vector<FileEdit> addMissingBinaries(const tree::Operator& target,
                                         const tree::Snapshot& snapshot)
{
    Workspace workspace(snapshot);
    Subject subject(target, workspace);
    std::vector<FileEdit> edits;
    for (const Matching& matching : subject.get<Matchings>().all) {
        std::optional<FileEdit> edit = appendMissing(matching);
        if (edit && std::ranges::count(edits, edit->source, &FileEdit::source) == 0)
            edits.push_back(std::move(*edit));
    }
    return edits;
}

} // namespace opwright::check
