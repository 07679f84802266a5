#include "layout/conflicts.h"

#include "core/soc.h"
#include "layout/compare.h"
#include "layout/diagnose.h"
#include "layout/rules/layout_name_clash.h"
#include "layout/rules/layout_test_copy.h"
#include "tree/names.h"

#include <algorithm>
#include <map>

namespace opwright::layout {
namespace {

/// A name may be defined hundreds of times in a tree; each is held against this many others.
constexpr std::size_t mostCompared = 16;

std::string placeOf(const Struct& target, const Struct& seenFrom)
{
    const std::string& path = target.source->path();
    const auto shared = std::ranges::mismatch(path, seenFrom.source->path()).in1 - path.begin();
    return formatted("{}:{}", path.substr(path.rfind('/', std::max<long>(shared - 1, 0)) + 1),
                     target.line());
}

std::optional<Diagnostic> checkCopy(const Struct& copy, const Struct& host)
{
    const Comparison comparison = compare({&copy, Rule::Host}, {&host, Rule::Host});
    const auto report = [&](const ComparedField& row, Severity severity, Message message) {
        Diagnostic found = diagnosticAt(copy, row.left, rules::layoutTestCopy, std::move(message));
        found.severity = severity;
        found.related = {{Message::tr("the host's field"), row.right->source, row.right->range}};
        return found;
    };
    if (comparison.firstMoved) {
        const ComparedField& row = comparison.fields[*comparison.firstMoved];
        const std::string name = copy.name + '.' + row.name;
        return report(
            row, Severity::Warning,
            row.change == ComparedField::Change::Moved
                ? Message::tr("{} is at {} in this unit test's copy, but at {} on the host ({})",
                              name, row.leftExtent.offsetText(), row.rightExtent.offsetText(),
                              placeOf(host, copy))
                : Message::tr("{} has size {} in this unit test's copy, but {} on the host ({})",
                              name, row.leftExtent.sizeText(), row.rightExtent.sizeText(),
                              placeOf(host, copy)));
    }
    for (const ComparedField& row : comparison.fields) {
        if (row.change == ComparedField::Change::Retyped) {
            return report(row, Severity::Note,
                          Message::tr("{} is {} in this unit test's copy, but {} on the host ({})",
                                      copy.name + '.' + row.name, row.left->typeText(),
                                      row.right->typeText(), placeOf(host, copy)));
        }
    }
    return std::nullopt;
}

/// Among the originals of the tested folder, those in `op_host` where there are any.
std::vector<StructPtr> originalsOf(const Struct& copy, const std::vector<StructPtr>& namesakes)
{
    const std::string_view folder = tree::testedFolder(copy.source->path());
    std::vector<StructPtr> originals;
    if (folder.empty())
        return originals;
    const auto pathOf = [](const StructPtr& each) {
        return std::string_view(each->source->path());
    };
    for (auto each = std::ranges::lower_bound(namesakes, folder, {}, pathOf);
         each != namesakes.end() && pathOf(*each).starts_with(folder)
         && originals.size() < mostCompared;
         ++each) {
        if (!tree::isTestPath(pathOf(*each), folder.substr(0, folder.size() - 1)))
            originals.push_back(*each);
    }
    const auto elsewhere = [&](const StructPtr& each) {
        return pathOf(each).find(formatted("/{}/", tree::hostFolderName)) == std::string_view::npos;
    };
    if (!std::ranges::all_of(originals, elsewhere))
        std::erase_if(originals, elsewhere);
    return originals;
}

/// A copy is in order if it agrees with one of the originals, which may be for different chips.
std::optional<Conflict> copyConflict(const StructPtr& copy, const std::vector<StructPtr>& originals)
{
    std::optional<Conflict> mildest;
    for (const StructPtr& host : originals) {
        std::optional<Diagnostic> diagnostic = checkCopy(*copy, *host);
        if (!diagnostic)
            return std::nullopt;
        if (!mildest || diagnostic->severity > mildest->diagnostic.severity)
            mildest = Conflict{Conflict::Kind::StaleCopy, copy, host, std::move(*diagnostic)};
    }
    return mildest;
}

/// A macro struct's generated twin may lack the padding at its end.
bool agree(const Struct& first, const Struct& second)
{
    const auto identicalBy = [&](Rule rule) {
        return compare({&first, rule}, {&second, rule}).identical;
    };
    return identicalBy(Rule::Host)
        || (first.form != second.form && !rulesDisplaceFields(first) && !rulesDisplaceFields(second)
            && identicalBy(Rule::Packed));
}

/// The folders that both lie in say nothing of their chips.
bool canMeetOnAChip(const Struct& first, const Struct& second)
{
    const std::string_view path = first.source->path();
    const std::string_view other = second.source->path();
    const auto shared = std::ranges::mismatch(path, other).in1 - path.begin();
    const std::size_t below = path.substr(0, shared).rfind('/') + 1;
    // A chip's own plain struct takes the place of the macro struct that the other chips share.
    const bool oneIsMarked =
        socMarkIn(path.substr(below)).empty() != socMarkIn(other.substr(below)).empty();
    return shareAChip(path.substr(below), other.substr(below))
        && (!oneIsMarked || first.form == second.form);
}

std::optional<Conflict> clashOf(const StructPtr& later, std::span<const StructPtr> earlier)
{
    for (const StructPtr& other : earlier.last(std::min(earlier.size(), mostCompared))) {
        // The runtime knows macro structs by their bare names.
        const bool registered = later->form == Form::Macro && other->form == Form::Macro;
        const bool meet = registered || later->scope == other->scope
            || (later->isTilingData() && later->form != other->form);
        if (!meet || agree(*later, *other) || !canMeetOnAChip(*later, *other))
            continue;
        Diagnostic found = diagnosticAt(
            *later, nullptr, rules::layoutNameClash,
            Message::tr("{} has a different layout in {}; one package must not contain both",
                        later->name, placeOf(*other, *later)));
        if (!later->isTilingData())
            found.severity = Severity::Note;
        found.related = {{Message::tr("the other definition"), other->source, other->nameRange}};
        return Conflict{Conflict::Kind::NameClash, later, other, std::move(found)};
    }
    return std::nullopt;
}

} // namespace

std::vector<Conflict> findConflicts(std::span<const StructPtr> structs)
{
    std::map<std::string_view, std::vector<StructPtr>> byName;
    for (const StructPtr& each : structs) {
        if (!each->name.empty())
            byName[each->name].push_back(each);
    }
    std::vector<Conflict> conflicts;
    for (auto& [name, namesakes] : byName) {
        std::ranges::stable_sort(namesakes, {}, [](const StructPtr& each) -> const std::string& {
            return each->source->path();
        });
        std::vector<StructPtr> earlier;
        for (const StructPtr& each : namesakes) {
            const std::vector<StructPtr> originals = originalsOf(*each, namesakes);
            std::optional<Conflict> conflict = copyConflict(each, originals);
            if (originals.empty() && each->complete()) {
                conflict = clashOf(each, earlier);
                earlier.push_back(each);
            }
            if (conflict)
                conflicts.push_back(std::move(*conflict));
        }
    }
    return conflicts;
}

} // namespace opwright::layout
