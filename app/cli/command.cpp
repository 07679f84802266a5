#include "app/cli/command.h"

namespace opwright::cli {

Option formatOption(std::vector<std::string> choices)
{
    std::string first = choices.front();
    return {.names = "--format",
            .valueName = "FORMAT",
            .help = "How to write the result",
            .choices = std::move(choices),
            .defaultValue = std::move(first)};
}

Option flagOption(std::string names, std::string help)
{
    return {.names = std::move(names), .help = std::move(help), .takes = Option::Takes::Nothing};
}

std::vector<Option> withPreprocessorOptions(std::vector<Option> options)
{
    options.push_back({.names = "-I",
                       .valueName = "DIR",
                       .help = "A folder to search for includes",
                       .takes = Option::Takes::Many});
    options.push_back({.names = "-D",
                       .valueName = "NAME[=VALUE]",
                       .help = "A macro to define",
                       .takes = Option::Takes::Many});
    return options;
}

} // namespace opwright::cli
