#include "app/cli/layout/layout_commands.h"

#include "app/cli/commands.h"
#include "core/files.h"

#include <algorithm>

namespace opwright::cli {

std::vector<Command> layoutCommands()
{
    return {headerCommand(), layoutCommand(), compareCommand(), decodeCommand()};
}

std::vector<Option> withReadOptions(std::vector<Option> options)
{
    options.push_back({.names = "-I",
                       .valueName = "DIR",
                       .help = "A folder of includes, and of types that no include supplies",
                       .takes = Option::Takes::Many});
    options.push_back({.names = "-D",
                       .valueName = "NAME[=VALUE]",
                       .help = "A macro to define",
                       .takes = Option::Takes::Many});
    return options;
}

Result<layout::ReadOptions> readOptionsOf(const Arguments& arguments)
{
    for (const std::string& folder : arguments.values("-I")) {
        if (!isFolder(folder))
            return ioError(Message::tr("{} is not a folder", folder));
    }
    return layout::ReadOptions{arguments.values("-I"), arguments.values("-D")};
}

Option ruleOption(std::string name, std::string help)
{
    return {.names = std::move(name),
            .valueName = "LAYOUT",
            .help = std::move(help),
            .choices = {"host", "packed"},
            .defaultValue = "host"};
}

layout::Rule ruleOf(const Arguments& arguments, const std::string& name)
{
    return arguments.value(name) == "packed" ? layout::Rule::Packed : layout::Rule::Host;
}

std::string alignedTable(const std::vector<std::vector<std::string>>& rows,
                         const std::vector<std::size_t>& numeric)
{
    // One long cell, such as an array's values, must not push every other row aside.
    constexpr std::size_t widestColumn = 48;
    std::vector<std::size_t> widths(rows.front().size());
    for (const std::vector<std::string>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], std::min(row[i].size(), widestColumn));
    }
    std::string text;
    for (const std::vector<std::string>& row : rows) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            line += std::ranges::count(numeric, i) > 0 ? formatted("  {:>{}}", row[i], widths[i])
                                                       : formatted("  {:<{}}", row[i], widths[i]);
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string numberOrUnknown(std::optional<std::uint64_t> number)
{
    return number ? std::to_string(*number) : "?";
}

} // namespace opwright::cli
