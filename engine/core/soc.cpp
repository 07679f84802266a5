#include "core/soc.h"

#include "core/embedded.h"
#include "core/text.h"

#include <algorithm>

namespace opwright {
namespace {

/// Reads the cells of a row in turn.
class SocRow
{
public:
    explicit SocRow(std::span<const std::string_view> cells)
        : m_cells(cells)
    {
    }

    std::string text()
    {
        const std::string_view cell = m_cells[m_next++];
        return std::string(cell == "-" ? "" : cell);
    }
    std::uint64_t wide() { return static_cast<std::uint64_t>(parseInteger(text()).value_or(0)); }
    std::uint32_t number() { return static_cast<std::uint32_t>(wide()); }
    std::vector<std::string> words()
    {
        const std::string cell = text();
        const std::vector<std::string_view> list = wordsOf(cell, " ");
        return {list.begin(), list.end()};
    }

private:
    std::span<const std::string_view> m_cells;
    std::size_t m_next = 0;
};

/// By its name, or by a full name that has no row of its own.
const SocFamily* familyMeantBy(std::string_view name)
{
    if (const SocFamily* family = findSocFamily(name))
        return family;
    const std::string wanted = lowered(name);
    for (const SocFamily& family : socFamilies()) {
        if (std::ranges::count(family.otherNames, wanted, lowered) > 0 || family.shortName == name)
            return &family;
    }
    return nullptr;
}

Failure unknownSoc(std::string_view name)
{
    std::vector<std::string> names;
    for (const Soc& soc : knownSocs())
        names.push_back(soc.name);
    for (const SocFamily& family : socFamilies()) {
        names.push_back(family.name);
        names.insert(names.end(), family.otherNames.begin(), family.otherNames.end());
    }
    if (const std::optional<std::string> near = closestWord(name, names))
        return usageError(Message::tr("unknown SoC '{}'; did you mean {}?", abridged(name), *near));
    return usageError(Message::tr(
        "unknown SoC '{}'; give a full name such as Ascend910B2 or a family such as ascend910b",
        abridged(name)));
}

} // namespace

const SocFamily& Soc::familyFacts() const
{
    static const SocFamily unknown;
    const SocFamily* found = findSocFamily(family);
    return found != nullptr ? *found : unknown;
}

bool Soc::hasSplitCores() const
{
    return familyFacts().core == "C220";
}

const std::vector<Soc>& knownSocs()
{
    static const std::vector<Soc> socs = [] {
        std::vector<Soc> table;
        for (const std::vector<std::string_view>& cells : embeddedTable("data/socs.tsv")) {
            SocRow row(cells);
            table.push_back({.name = row.text(),
                             .family = row.text(),
                             .cores = row.number(),
                             .cubeCores = row.number(),
                             .ubBytes = row.wide(),
                             .ubBlockBytes = row.number(),
                             .l1Bytes = row.wide(),
                             .l2Bytes = row.wide(),
                             .vectorCores = row.number(),
                             .l0aBytes = row.wide(),
                             .l0bBytes = row.wide(),
                             .l0cBytes = row.wide(),
                             .memoryBytes = row.wide(),
                             .ddrRate = row.number(),
                             .l2Rate = row.number()});
        }
        return table;
    }();
    return socs;
}

const Soc& defaultSoc()
{
    return *std::ranges::find(knownSocs(), defaultSocName, &Soc::name);
}

Result<Soc> findSoc(std::string_view name)
{
    const std::vector<Soc>& socs = knownSocs();
    if (const auto named = std::ranges::find(socs, name, &Soc::name); named != socs.end())
        return *named;
    const SocFamily* family = familyMeantBy(name);
    if (family == nullptr)
        return unknownSoc(name);

    const Soc* largest = nullptr;
    for (const Soc& soc : socs) {
        if (soc.family == family->name && (largest == nullptr || soc.cores > largest->cores))
            largest = &soc;
    }
    if (largest == nullptr)
        return usageError(Message::tr("the cores and memory sizes of {} are not known; load the "
                                      "chip's platform file from a CANN install",
                                      family->name));
    return *largest;
}

const std::vector<SocFamily>& socFamilies()
{
    static const std::vector<SocFamily> families = [] {
        std::vector<SocFamily> table;
        for (const std::vector<std::string_view>& cells : embeddedTable("data/soc_families.tsv")) {
            SocRow row(cells);
            table.push_back({.name = lowered(cells.front()),
                             .shortName = row.text(),
                             .core = row.text(),
                             .cceAicore = row.number(),
                             .npuArch = row.number(),
                             .coreTypes = row.text(),
                             .keptBytes = row.number(),
                             .btBytes = row.number(),
                             .fbBytes = row.number(),
                             .registerBytes = row.number(),
                             .marks = row.words(),
                             .borrowedMarks = row.words(),
                             .libraryWorkspaceBytes = row.number(),
                             .otherNames = row.words()});
        }
        return table;
    }();
    return families;
}

const SocFamily* findSocFamily(std::string_view name)
{
    const auto found = std::ranges::find(socFamilies(), name, &SocFamily::name);
    return found != socFamilies().end() ? &*found : nullptr;
}

std::string_view socMarkIn(std::string_view path)
{
    const std::string text = lowered(path);
    std::string_view last;
    std::size_t lastPlace = 0;
    for (const SocFamily& family : socFamilies()) {
        for (const std::string& mark : family.marks) {
            const std::size_t place = text.rfind(mark);
            if (place == std::string::npos || place < lastPlace)
                continue;
            // "_apt" is no mark in "_aptitude".
            if (const char next = text[place + mark.size()]; next < 'a' || next > 'z') {
                last = mark;
                lastPlace = place;
            }
        }
    }
    return last;
}

bool shareAChip(std::string_view leftPath, std::string_view rightPath)
{
    const std::string_view left = socMarkIn(leftPath);
    const std::string_view right = socMarkIn(rightPath);
    return left.empty() || right.empty()
        || std::ranges::any_of(socFamilies(), [&](const SocFamily& family) {
               return std::ranges::count(family.marks, left) > 0
                   && std::ranges::count(family.marks, right) > 0;
           });
}

std::map<std::string, std::string> kernelMacros(const SocFamily& family, CoreSide side)
{
    std::map<std::string, std::string> macros;
    if (family.cceAicore != 0)
        macros["__CCE_AICORE__"] = std::to_string(family.cceAicore);
    if (family.npuArch != 0)
        macros["__NPU_ARCH__"] = std::to_string(family.npuArch);
    if (!family.core.empty())
        macros[formatted("__DAV_{}__", family.core)] = "1";
    if (family.hasSeparateCores()) {
        const std::string_view unit = side == CoreSide::Cube ? "CUBE" : "VEC";
        macros[formatted("__DAV_{}__", unit)] = "1";
        macros[formatted("__DAV_{}_{}__", family.core, unit)] = "1";
    }
    return macros;
}

} // namespace opwright
