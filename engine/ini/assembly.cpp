#include "ini/assembly.h"

#include "core/text.h"
#include "ini/expansion.h"

#include <algorithm>

namespace opwright::ini {
namespace {

/// By group and field; of equal keys, an operator's own topmost comes first.
void sortEntries(std::vector<Entry>& entries)
{
    std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
        // Where the groups are of one length, the keys compare as group and field would.
        const bool aligned = a.fieldStart == b.fieldStart;
        if (const int order = aligned ? a.key.compare(b.key) : a.group().compare(b.group());
            order != 0)
            return order < 0;
        return std::tuple(a.fieldStart, a.inherited, a.key.data())
            < std::tuple(b.fieldStart, b.inherited, b.key.data());
    });
}

void dropRepeats(File& file, std::vector<Entry>& entries)
{
    sortEntries(entries);
    std::size_t kept = 0;
    for (const Entry& entry : entries) {
        if (kept == 0 || entries[kept - 1].key != entry.key)
            entries[kept++] = entry;
        else if (!entry.inherited)
            file.repeatedKeys.push_back({entries[kept - 1].key, entry.key});
    }
    entries.resize(kept);
}

void dropStrays(File& file, std::vector<Entry>& entries)
{
    for (const Entry& entry : entries) {
        if (entry.fieldStart == 0 && !entry.inherited)
            file.strayKeys.push_back(entry.key);
    }
    std::erase_if(entries, [](const Entry& entry) { return entry.fieldStart == 0; });
}

void dropKernelSource(File& file, std::vector<Entry>& entries)
{
    std::erase_if(entries, [&](const Entry& entry) {
        if (entry.group() != "kernelSrc")
            return false;
        file.droppedKeys.push_back(entry.key);
        return true;
    });
}

void formGroups(Operator& op)
{
    constexpr std::size_t usualGroups = 4;
    op.groups.reserve(usualGroups);
    for (std::span<const Entry> rest = op.entries; !rest.empty();) {
        const std::string_view name = rest.front().group();
        const std::span members(rest.begin(), std::ranges::find_if(rest, [&](const Entry& entry) {
                                    return entry.group() != name;
                                }));
        const auto topmost = std::ranges::min_element(
            members, {}, [](const Entry& entry) { return entry.key.data(); });
        op.groups.push_back({topmost->group(), parsePort(name), members});
        rest = rest.subspan(members.size());
    }
}

} // namespace

Result<> assembleOperators(File& file, std::vector<Entry> defaults)
{
    const auto tooLarge = [&] {
        return inputError(
            Message::tr("[DEFAULT] and %(key)s make {} grow by more than the limit of {} bytes",
                        file.source->path(), withThousands(maxGrowthBytes)));
    };
    dropRepeats(file, defaults);
    std::size_t inheritedBytes = 0;
    for (Entry& entry : defaults) {
        entry.inherited = true;
        inheritedBytes += sizeof(Entry) + sizeof(Group) + entry.key.size() + entry.value.size();
    }
    inheritedBytes *= file.operators.size();
    if (inheritedBytes > maxGrowthBytes)
        return tooLarge();

    std::size_t budget = maxGrowthBytes - inheritedBytes;
    for (Operator& op : file.operators) {
        op.entries.insert(op.entries.end(), defaults.begin(), defaults.end());
        if (file.dialect == Dialect::AiCore && !file.keepsKernelSource)
            dropKernelSource(file, op.entries);
        dropRepeats(file, op.entries);
        if (file.dialect == Dialect::Aicpu && !expandValues(file, op.entries, budget))
            return tooLarge();
        if (file.dialect != Dialect::SimplifiedKey)
            dropStrays(file, op.entries);
        formGroups(op);
    }
    return {};
}

} // namespace opwright::ini
