#include "app/cli/operator/operator_commands.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "core/text.h"
#include "runner/load.h"
#include "tiling/request_json.h"

namespace opwright::cli {
namespace {

std::string givenOpType(const Arguments& arguments, const std::string& savedType)
{
    if (arguments.has("--op-type"))
        return arguments.value("--op-type");
    // A case that cannot be read is reported when it is applied.
    const Result<tiling::Request> given =
        parseJson(arguments.value("--case")).and_then(tiling::requestFromJson);
    return given && !given->opType.empty() ? given->opType : savedType;
}

} // namespace

Result<runner::OperatorFunctionPtr>
loadGivenOperator(const std::string& path, const Arguments& arguments, const std::string& savedType)
{
    const std::string opType = givenOpType(arguments, savedType);
    const Result<runner::Loaded> loaded =
        runner::loadOperator(path, opType, ProgressLine("Building").progress());
    if (!loaded)
        return Failure(loaded.error());
    printDiagnostics(loaded->diagnostics, stderr);
    if (!loaded->function)
        return inputError(Message::tr("{} does not build", path));
    if (loaded->opTypes.size() > 1 && opType.empty())
        printStatus(formatted("This is {}; --op-type chooses among {}.",
                              loaded->function->description().name, joined(loaded->opTypes, ", ")));
    return loaded->function;
}

runner::OperatorFunctionPtr withSweptStructs(const runner::OperatorFunctionPtr& function,
                                             const tiling::SweepSpec& spec)
{
    const runner::Loaded loaded = runner::withStructsOf(
        {.function = function}, tiling::sampleCases(function->description(), spec),
        ProgressLine("Building").progress());
    printDiagnostics(loaded.diagnostics, stderr);
    return loaded.function;
}

std::vector<Command> operatorCommands()
{
    return {tileCommand(), probeCommand(), diffCommand()};
}

} // namespace opwright::cli
