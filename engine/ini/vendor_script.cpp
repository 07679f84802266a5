#include "ini/vendor_script.h"

#include "ini/vocabulary.h"

#include <algorithm>

namespace opwright::ini {

ScriptDemand scriptDemand(std::string_view group, std::string_view field)
{
    // `enableVectorCore` is not among them, since older releases pass any value of it on.
    constexpr std::array<std::string_view, 6> flags = {"dynamicFormat",    "dynamicRankSupport",
                                                       "heavyOp",          "dynamicShapeSupport",
                                                       "needCheckSupport", "precision_reduce"};
    // The script takes any group that begins so for a port.
    if (group.starts_with("input") || group.starts_with("output")) {
        if (field == "paramType")
            return {.key = true, .words = true, .exact = true};
        return {.key = field == "name", .words = field == "dtype" || field == "format"};
    }
    if (group.starts_with(attributePrefix)) {
        const bool words = field == "type" || field == "paramType";
        return {.key = field == "type" || field == "value", .words = words, .exact = words};
    }
    const bool checked = group == "attr"
        ? field == "list"
        : field == "flag" && std::ranges::find(flags, group) != flags.end();
    return {.key = checked, .words = checked};
}

ScriptDemand scriptDemand(std::string_view key)
{
    const auto [group, field] = groupAndField(key);
    return scriptDemand(group, field);
}

} // namespace opwright::ini
