#include "layout/diagnose.h"

#include "layout/compare.h"
#include "layout/reorder.h"
#include "layout/source/header_index.h"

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
                     target.source->position(target.nameRange.begin).line);
}

Diagnostic about(const Struct& target, const Field* field, const char* rule, Severity severity,
                 Message message)
{
    const bool inside = field != nullptr && field->source == target.source
        && target.range.contains(field->range.begin);
    return {rule, severity, std::move(message), target.source,
            inside ? field->range : target.nameRange};
}

/// The folder that holds a test's folder, with its slash; "" for a file that is no test's.
std::string_view testedFolder(std::string_view path)
{
    std::size_t length = 0;
    for (const char* folder : {"/tests/", "/test/", "/ut/"}) {
        if (const std::size_t at = path.rfind(folder); at != std::string_view::npos && length == 0)
            length = at + 1;
    }
    return path.substr(0, length);
}

std::optional<Diagnostic> checkCopy(const Struct& copy, const Struct& host)
{
    const Comparison comparison = compare({&copy, Rule::Host}, {&host, Rule::Host});
    const auto report = [&](const ComparedField& row, Severity severity, Message message) {
        return about(copy, row.left, "layout-test-copy", severity, std::move(message));
    };
    if (comparison.firstMoved) {
        const ComparedField& row = comparison.fields[*comparison.firstMoved];
        const std::string name = copy.name + '.' + row.name;
        return report(
            row, Severity::Warning,
            row.change == ComparedField::Change::Moved
                ? Message::tr("{} is at {} in this unit test's copy, but at {} on the host ({})",
                              name, *row.leftExtent.offset, *row.rightExtent.offset,
                              placeOf(host, copy))
                : Message::tr("{} has size {} in this unit test's copy, but {} on the host ({})",
                              name, *row.leftExtent.size, *row.rightExtent.size,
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
    const std::string_view folder = testedFolder(copy.source->path());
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
        if (!isTestPath(pathOf(*each), folder.substr(0, folder.size() - 1)))
            originals.push_back(*each);
    }
    const auto elsewhere = [&](const StructPtr& each) {
        return pathOf(each).find("/op_host/") == std::string_view::npos;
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
            mildest = Conflict{copy, host, std::move(*diagnostic)};
    }
    return mildest;
}

std::optional<Conflict> clashOf(const StructPtr& later, std::span<const StructPtr> earlier)
{
    for (const StructPtr& other : earlier.last(std::min(earlier.size(), mostCompared))) {
        // The runtime knows macro structs by their bare names.
        const bool registered = later->form == Form::Macro && other->form == Form::Macro;
        const bool meet = registered || later->scope == other->scope
            || (later->isTilingData() && later->form != other->form);
        if (!meet || compare({later.get()}, {other.get()}).identical)
            continue;
        return Conflict{later, other,
                        about(*later, nullptr, "layout-name-clash",
                              later->isTilingData() ? Severity::Warning : Severity::Note,
                              Message::tr("{} has another layout in {}; one package must not hold "
                                          "both",
                                          later->name, placeOf(*other, *later)))};
    }
    return std::nullopt;
}

} // namespace

Diagnostics diagnose(const Struct& target)
{
    Diagnostics found;
    for (const Gap& gap : target.gaps) {
        if (gap.kind == Gap::Kind::Invalid)
            found.push_back(
                {"layout-invalid", Severity::Error, gap.message, gap.source, gap.range});
        else
            found.push_back(
                {"layout-incomplete", target.isTilingData() ? Severity::Warning : Severity::Note,
                 Message::tr("the layout of {} is incomplete: {}", target.name, gap.message),
                 gap.source, gap.range});
    }
    const auto moved = std::ranges::find_if(target.fields, [](const Field& field) {
        const PerRule<Extent>& extent = field.extent;
        return extent.packed.offset && extent.packed.offset != extent.host.offset;
    });
    if (moved != target.fields.end() && moved->extent.host.offset) {
        found.push_back(
            about(target, &*moved, "layout-rules-differ", Severity::Note,
                  Message::tr("{} is at {} in the packed struct, but at {} in the bytes "
                              "that the host sends",
                              target.name + '.' + moved->name, *moved->extent.packed.offset,
                              *moved->extent.host.offset)));
    }
    if (const std::optional<Reordering> order = smallerOrder(target)) {
        found.push_back(about(target, nullptr, "layout-padding", Severity::Note,
                              Message::tr("{} would take {} bytes instead of {} with its fields "
                                          "sorted by alignment",
                                          target.name, order->size, *target.extent.host.size)));
        if (order->replacesSource)
            found.back().fix =
                Fix{Message::tr("Reorder the fields"), {{target.range, order->text}}, false};
    }
    return found;
}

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
