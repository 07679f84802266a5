#include "ini/check_list.h"

#include "core/rule_list.h"
#include "core/text.h"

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

Result<const Check*> findCheck(std::string_view name)
{
    return findRule(name).and_then([&](const Rule* rule) -> Result<const Check*> {
        for (const Check* check : allChecks()) {
            if (&check->rule == rule)
                return check;
        }
        return usageError(
            Message::tr("'{}' is no rule of ini files; see 'opwright rules {}'", name, name));
    });
}

} // namespace opwright::ini
