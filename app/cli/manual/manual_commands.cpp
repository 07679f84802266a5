#include "app/cli/commands.h"
#include "app/cli/manual/manual.h"
#include "app/cli/output.h"

namespace opwright::cli {

std::vector<NamedCommand> runnableCommands(const Command& root)
{
    if (root.run)
        return {{root.name, &root}};
    std::vector<NamedCommand> all;
    for (const Command& subcommand : root.subcommands) {
        for (const NamedCommand& below : runnableCommands(subcommand))
            all.push_back({root.name + ' ' + below.words, below.command});
    }
    return all;
}

std::vector<Command> manualCommands()
{
    return {{
        .name = "manual",
        .summary = "Print this reference, or the completion script for bash",
        .details = "zsh takes the same script after `autoload -U bashcompinit && bashcompinit`. "
                   "The format\nlupdate lists the texts of commands and rules for translators.",
        .examples = {"opwright manual --format bash"},
        .options = {formatOption({"markdown", "man", "bash", "lupdate"})},
        .run =
            [](const Arguments& arguments) {
                const std::map<std::string, std::string (*)(const Command&)> writers{
                    {"markdown", markdownManual},
                    {"man", manPage},
                    {"bash", bashCompletion},
                    {"lupdate", textsToTranslate}};
                print(writers.at(arguments.value("--format"))(rootCommand()));
                return Exit::Done;
            },
    }};
}

} // namespace opwright::cli
