#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

/// A command that can be run, with the words that lead to it, as in "opwright ini check".
struct NamedCommand
{
    std::string words;
    const Command* command;
};

std::vector<NamedCommand> runnableCommands(const Command& root);

std::string manPage(const Command& root);
std::string markdownManual(const Command& root);
std::string bashCompletion(const Command& root);
/// The texts of commands and rules, which are data and bear no `tr`, as C++ for lupdate.
std::string textsToTranslate(const Command& root);

} // namespace opwright::cli
