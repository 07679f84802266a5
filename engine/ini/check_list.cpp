#include "ini/check_list.h"

#include <algorithm>

namespace opwright::ini {

std::span<const Check* const> allChecks()
{
    static const std::vector<const Check*> sorted = [] {
        std::vector checks(listedChecks().begin(), listedChecks().end());
        std::ranges::stable_sort(checks, {},
                                 [](const Check* check) { return check->rule.severity; });
        return checks;
    }();
    return sorted;
}

} // namespace opwright::ini
