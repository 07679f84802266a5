#pragma once

#include "app/cli/command.h"
#include "core/result.h"
#include "tree/definition/definition.h"

namespace opwright::cli {

Command checkCommand();
Command describeCommand();
Command iniFromCommand();

struct FoundDefinitions
{
    /// Each with its operator's folder.
    std::vector<std::pair<std::string, tree::Definition>> definitions;
    std::vector<Error> failures;
};

/// Those of the operators that `paths` lie in or hold. Finding none is a failure.
FoundDefinitions definitionsAt(const std::vector<std::string>& paths);

} // namespace opwright::cli
