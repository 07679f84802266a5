#include "app/cli/layout/layout_commands.h"

#include "app/cli/commands.h"
#include "core/files.h"
#include "layout/project_options.h"

namespace opwright::cli {

std::vector<Command> layoutCommands()
{
    return {headerCommand(), layoutCommand(), compareCommand(), decodeCommand()};
}

std::vector<Option> withReadOptions(std::vector<Option> options)
{
    options = withPreprocessorOptions(std::move(options));
    options.push_back({.names = "-U",
                       .valueName = "NAME",
                       .help = "A name to treat as an undefined macro",
                       .takes = Option::Takes::Many});
    options.push_back({.names = "--library",
                       .valueName = "DIR",
                       .help = "A checkout of asc-devkit or opbase, for the SDK's structs",
                       .takes = Option::Takes::Many});
    return options;
}

Result<layout::ReadOptions> readOptionsOf(const Arguments& arguments, const std::string& path)
{
    for (const std::string& folder : arguments.values("-I")) {
        if (!isFolder(folder))
            return ioError(Message::tr("{} is not a folder", folder));
    }
    return layout::withProjectOptions({.includeFolders = arguments.values("-I"),
                                       .defines = arguments.values("-D"),
                                       .undefines = arguments.values("-U"),
                                       .libraries = arguments.values("--library")},
                                      path);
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
