#include "app/cli/manual/manual.h"
#include "core/json.h"
#include "core/rule_list.h"

#include <set>

namespace opwright::cli {
namespace {

void collectTexts(const Command& command, std::set<std::string>& texts)
{
    texts.insert({command.summary, command.details});
    for (const Option& option : command.options)
        texts.insert(option.help);
    for (const Command& subcommand : command.subcommands)
        collectTexts(subcommand, texts);
}

} // namespace

std::string textsToTranslate(const Command& root)
{
    std::set<std::string> texts;
    collectTexts(root, texts);
    for (const ListedRule& listed : allRules()) {
        for (const std::string_view text :
             {listed.rule->summary, listed.rule->reason, listed.rule->remedy})
            texts.emplace(text);
    }
    texts.erase("");
    std::string source;
    for (const std::string& text : texts)
        source += formatted("QT_TRANSLATE_NOOP(\"Message\", {});\n", Json(text).dump());
    return source;
}

} // namespace opwright::cli
