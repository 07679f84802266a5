#include "app/cli/operator/operator_commands.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "tiling/operator/load.h"

namespace opwright::cli {

Result<tiling::user::OperatorFunctionPtr> loadGivenOperator(const std::string& path,
                                                            const Arguments& arguments)
{
    const Result<tiling::user::Loaded> loaded = tiling::user::loadOperator(
        path, arguments.value("--op-type"), ProgressLine("Building").progress());
    if (!loaded)
        return Failure(loaded.error());
    printDiagnostics(loaded->diagnostics, stderr);
    if (!loaded->function)
        return inputError(Message::tr("{} does not build", path));
    return loaded->function;
}

std::vector<Command> operatorCommands()
{
    return {tileCommand(), probeCommand(), diffCommand()};
}

} // namespace opwright::cli
