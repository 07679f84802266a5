#include "core/rule_list.h"

#include "core/text.h"

namespace opwright {

Result<const Rule*> findRule(std::string_view name)
{
    for (const ListedRule& listed : allRules()) {
        if (listed.rule->name == name)
            return listed.rule;
    }
    std::vector<std::string> names;
    for (const ListedRule& listed : allRules())
        names.emplace_back(listed.rule->name);
    if (const std::optional<std::string> guess = closestWord(name, names))
        return usageError(Message::tr("no rule is named '{}'; did you mean '{}'?", name, *guess));
    return usageError(Message::tr("no rule is named '{}'; see 'opwright rules'", abridged(name)));
}

} // namespace opwright
