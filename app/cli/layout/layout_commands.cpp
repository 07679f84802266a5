#include "app/cli/layout/layout_commands.h"

#include "app/cli/commands.h"
#include "core/files.h"

namespace opwright::cli {

std::vector<Command> layoutCommands()
{
    return {headerCommand(), layoutCommand(), compareCommand(), decodeCommand()};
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

} // namespace opwright::cli
