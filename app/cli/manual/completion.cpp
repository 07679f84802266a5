#include "app/cli/manual/manual.h"
#include "core/format.h"
#include "core/soc.h"
#include "core/text.h"

#include <set>

namespace opwright::cli {
namespace {

std::vector<std::string> valuesToOffer(const Option& option)
{
    if (option.key() != "--soc")
        return option.choices;
    std::set<std::string> names;
    for (const Soc& soc : knownSocs())
        names.insert({soc.name, soc.family});
    return {names.begin(), names.end()};
}

std::string caseLine(const std::string& pattern, std::span<const std::string> words)
{
    return formatted("    {}) words={} ;;\n", pattern, shellWord(joined(words, " ")));
}

/// Lines of a `case` on the words before the cursor, followed by "|" and the word at it.
std::string completionCases(const Command& command, const std::string& before)
{
    std::string cases;
    std::vector<std::string> words{"--help"};
    for (const Command& subcommand : command.subcommands) {
        cases += completionCases(subcommand, before + subcommand.name + ' ');
        words.push_back(subcommand.name);
    }
    for (const Option& option : command.options) {
        if (option.positional())
            continue;
        words.push_back(option.key());
        if (const std::vector<std::string> values = valuesToOffer(option); !values.empty())
            cases += caseLine(formatted("'{}'*'{} |'*", before, option.key()), values);
    }
    return cases + caseLine(formatted("'{}'{}", before, command.run ? "*'|-'*" : "'|'*"), words);
}

} // namespace

std::string bashCompletion(const Command& root)
{
    return formatted(R"(_opwright() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before= words= i
    for ((i = 1; i < COMP_CWORD; i++)); do before+="${{COMP_WORDS[i]}} "; done
    case "$before|$word" in
{}    esac
    COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _opwright opwright
)",
                     completionCases(root, {}));
}

} // namespace opwright::cli
