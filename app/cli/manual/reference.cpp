#include "app/cli/manual/manual.h"
#include "core/format.h"
#include "core/text.h"
#include "core/version.h"

namespace opwright::cli {
namespace {

constexpr std::string_view conventions =
    R"(Results go to standard output, and progress and errors to standard error. The exit code is 0
when the work is done, 1 when the input has errors or cannot be converted or tiled, and 2 for
wrong usage or a file that cannot be read or written. Output files are replaced atomically.

A finding reads `file:line:column: severity: message [rule]`, followed by the line with a caret.
Lines and columns count from 1, columns in UTF-16 units; line 0 in JSON means the whole file.
Colour is used only on a terminal, and never if `NO_COLOR` is set.

Commands, options, exit codes and JSON fields keep their meaning in later releases, which may add
to them.
)";

constexpr std::string_view windowUsage =
    "opwright-gui [PATH...] [--page ini|layout|stub|tiling|learn] [--theme system|light|dark]\n"
    "             [--language system|en|zh_CN] [--screenshot OUT.png]";

constexpr std::string_view windowDetails =
    R"(Opens the window on a folder and files, or else on the last project or the example. With
`--screenshot` it saves the window once its work is done and exits; that needs no display, and
leaves the saved theme, language and text size aside.
)";

std::string sentence(const std::string& summary)
{
    return summary.ends_with('.') ? summary : summary + '.';
}

std::string optionLabel(const Option& option)
{
    if (option.positional())
        return option.names + (option.takes == Option::Takes::Many ? "..." : "");
    if (option.takes == Option::Takes::Nothing)
        return option.names;
    return formatted("{} {}", option.names, option.valueName);
}

std::string optionHelp(const Option& option)
{
    std::string help = option.help;
    if (!option.choices.empty())
        help += ": " + joined(option.choices, ", ");
    if (!option.defaultValue.empty())
        help += formatted(" (default {})", option.defaultValue);
    if (option.takes == Option::Takes::Many && !option.positional())
        help += " (repeatable)";
    return help;
}

std::string usageLine(const NamedCommand& named)
{
    std::string line = named.words;
    bool hasOptional = false;
    for (const Option& option : named.command->options) {
        if (option.required)
            line += ' ' + optionLabel(option);
        else if (option.positional())
            line += formatted(" [{}]", optionLabel(option));
        else
            hasOptional = true;
    }
    return hasOptional ? line + " [OPTIONS]" : line;
}

std::string withEscapes(std::string_view text, const std::map<char, std::string_view>& escapes)
{
    std::string result;
    for (const char c : text) {
        const auto escape = escapes.find(c);
        result += escape != escapes.end() ? escape->second : std::string_view(&c, 1);
    }
    return result;
}

/// Text for roff, in which no line can be taken for a request.
std::string roff(std::string_view text)
{
    return "\\&"
        + withEscapes(trimmed(text), {{'\\', "\\e"}, {'-', "\\-"}, {'`', ""}, {'\n', "\n\\&"}});
}

std::string roffProse(std::string_view text)
{
    std::string paragraphs = ".PP\n";
    for (const std::string_view line : split(trimmed(text), '\n'))
        paragraphs += (line.empty() ? ".PP" : roff(line)) + '\n';
    return paragraphs;
}

std::string roffBlock(std::string_view text)
{
    return text.empty() ? std::string() : formatted(".PP\n.nf\n{}\n.fi\n", roff(text));
}

std::string markdownBlock(std::string_view language, std::string_view text)
{
    return text.empty() ? std::string() : formatted("```{}\n{}\n```\n\n", language, trimmed(text));
}

} // namespace

std::string manPage(const Command& root)
{
    std::string page = formatted(".TH OPWRIGHT 1 \"\" \"Opwright {}\"\n.SH NAME\n"
                                 "opwright \\- {}\n.SH DESCRIPTION\n{}.SH COMMANDS\n",
                                 version(), root.summary, roffProse(conventions));
    for (const NamedCommand& named : runnableCommands(root)) {
        const Command& command = *named.command;
        page += formatted(".SS {}\n{}\n", roff(usageLine(named)), roff(sentence(command.summary)));
        for (const Option& option : command.options)
            page += formatted(".TP\n\\fB{}\\fR\n{}\n", roff(optionLabel(option)),
                              roff(optionHelp(option)));
        page += roffBlock(command.details) + roffBlock(joined(command.examples, "\n"));
    }
    return page + ".SH THE WINDOW\n" + roffBlock(windowUsage) + roffProse(windowDetails);
}

std::string markdownManual(const Command& root)
{
    std::string page = formatted(
        "# Command line\n\n<!-- Written by `./dev docs` from the commands in app/cli. -->\n\n{}\n"
        "The examples run from the top of a checkout, with `build/bin` on `PATH`.\n\n",
        conventions);
    for (const NamedCommand& named : runnableCommands(root)) {
        const Command& command = *named.command;
        page += formatted("## {}\n\n{}\n\n{}| Argument | Meaning |\n|---|---|\n", named.words,
                          sentence(command.summary), markdownBlock("", usageLine(named)));
        for (const Option& option : command.options) {
            page += formatted(
                "| `{}` | {} |\n", withEscapes(optionLabel(option), {{'|', "\\|"}}),
                withEscapes(optionHelp(option), {{'|', "\\|"}, {'*', "\\*"}, {'<', "\\<"}}));
        }
        page += '\n' + markdownBlock("text", command.details)
            + markdownBlock("sh", joined(command.examples, "\n"));
    }
    return formatted("{}## opwright-gui\n\n{}{}", page, markdownBlock("", windowUsage),
                     windowDetails);
}

} // namespace opwright::cli
