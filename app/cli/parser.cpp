#include "app/cli/parser.h"

#include "app/cli/output.h"
#include "core/text.h"
#include "core/version.h"

#include <CLI/CLI.hpp>

namespace opwright::cli {
namespace {

void declareOption(CLI::App& app, const Option& option)
{
    if (option.takes == Option::Takes::Nothing) {
        app.add_flag(option.names)->description(translator()(option.help));
        return;
    }
    CLI::Option* declared =
        app.add_option(option.names, CLI::callback_t(), translator()(option.help));
    declared->type_name(option.valueName)->required(option.required);
    declared->default_str(option.defaultValue);
    if (!option.choices.empty())
        declared->check(CLI::IsMember(option.choices));
    if (option.takes == Option::Takes::One)
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    else if (option.positional())
        declared->expected(1, -1)->allow_extra_args();
    else
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void declareCommand(CLI::App& app, const Command& command)
{
    app.footer(formatted("{}{}{}\n  {}", translator()(command.details),
                         command.details.empty() ? "" : "\n\n", shown(Message::tr("Example:")),
                         joined(command.examples, "\n  ")));
    for (const Option& option : command.options)
        declareOption(app, option);
    for (const Command& subcommand : command.subcommands)
        declareCommand(*app.add_subcommand(subcommand.name, translator()(subcommand.summary)),
                       subcommand);
    app.require_subcommand(0, 1);
}

Exit runParsed(const CLI::App& app, const Command& command)
{
    for (const Command& subcommand : command.subcommands) {
        if (const CLI::App* chosen = app.get_subcommand(subcommand.name); chosen->parsed())
            return runParsed(*chosen, subcommand);
    }
    if (!command.run) {
        printStatus(app.help(app.get_parent() != nullptr ? app.get_parent()->get_name() : ""));
        return Exit::BadUsage;
    }
    std::map<std::string, Arguments::Entry> entries;
    for (const Option& option : command.options) {
        const CLI::Option* parsed = app.get_option(option.key());
        Arguments::Entry& entry = entries[option.key()];
        entry = {parsed->count() > 0, parsed->results()};
        if (!entry.given && !option.defaultValue.empty())
            entry.values = {option.defaultValue};
    }
    return command.run(Arguments(std::move(entries)));
}

} // namespace

Exit dispatch(const Command& root, int argc, char** argv)
{
    CLI::App app(translator()(root.summary), root.name);
    app.set_help_flag("-h,--help", shown(Message::tr("Print this help")));
    app.set_version_flag("--version", formatted("{} {}", root.name, version()),
                         shown(Message::tr("Print the version")));
    declareCommand(app, root);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return static_cast<Exit>(app.exit(error));
        return fail(usageError(Message::tr("{}; see --help", error.what())));
    }
    return runParsed(app, root);
}

} // namespace opwright::cli
