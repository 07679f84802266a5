#include "runner/child/chips.h"

#include "runner/rules/chip_not_probed.h"

#include <algorithm>

namespace opwright::runner {

std::vector<Soc> supportedSocs(const Definition& definition)
{
    const Soc& usual = defaultSoc();
    std::vector<Soc> socs;
    if (std::ranges::count(definition.families, usual.family) > 0)
        socs.push_back(usual);
    for (const std::string& family : definition.families) {
        const Result<Soc> soc = findSoc(family);
        if (soc && std::ranges::count(socs, soc->family, &Soc::family) == 0)
            socs.push_back(*soc);
    }
    return socs.empty() ? std::vector{usual} : socs;
}

bool listsChip(const Definition& definition, const Soc& soc)
{
    return definition.families.empty() || std::ranges::count(definition.families, soc.family) > 0;
}

Diagnostics unknownChipRemarks(const Definition& definition)
{
    Diagnostics remarks;
    for (const std::string& family : definition.families) {
        if (!findSoc(family))
            remarks.push_back(rules::chipNotProbed.finding(
                Message::tr("{} was left out, since its cores and buffers are not known; give "
                            "its platform file with --platform",
                            family)));
    }
    return remarks;
}

} // namespace opwright::runner
