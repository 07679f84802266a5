#include "core/soc.h"

#include "core/embedded.h"
#include "core/text.h"

#include <algorithm>

namespace opwright {

const std::vector<Soc>& knownSocs()
{
    static const std::vector<Soc> socs = [] {
        std::vector<Soc> table;
        for (const std::vector<std::string_view>& row : embeddedTable("data/socs.tsv")) {
            const auto number = [&](std::size_t column) {
                return static_cast<std::uint32_t>(parseInteger(row[column]).value_or(0));
            };
            table.push_back({std::string(row[0]), std::string(row[1]), number(2), number(3),
                             number(4), number(5), number(6), number(7)});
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

    const Soc* largest = nullptr;
    std::vector<std::string> names;
    for (const Soc& soc : socs) {
        if (soc.family == name && (largest == nullptr || soc.cores > largest->cores))
            largest = &soc;
        names.push_back(soc.name);
        names.push_back(soc.family);
    }
    if (largest != nullptr)
        return *largest;
    if (const std::optional<std::string> near = closestWord(name, names))
        return usageError(Message::tr("unknown SoC '{}'; did you mean {}?", abridged(name), *near));
    return usageError(Message::tr(
        "unknown SoC '{}'; give a full name such as Ascend910B2 or a family such as ascend910b",
        abridged(name)));
}

} // namespace opwright
