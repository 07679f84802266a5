#include "app/cli/operator/operator_commands.h"

#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "check/suppression.h"
#include "core/files.h"
#include "core/text.h"
#include "runner/load.h"
#include "runner/rules/no_accepted_case.h"
#include "tiling/request_json.h"
#include "tree/libraries.h"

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

std::vector<Option> withBuildOptions(std::vector<Option> options)
{
    options = withPreprocessorOptions(std::move(options));
    options.push_back({.names = "--library",
                       .valueName = "DIR",
                       .help = "Your checkout of opbase or asc-devkit",
                       .takes = Option::Takes::Many});
    return options;
}

Result<build::Options> givenBuildOptions(const Arguments& arguments)
{
    build::Options options{.defines = arguments.values("-D")};
    for (const std::string& folder : arguments.values("-I")) {
        if (!isFolder(folder))
            return usageError(Message::tr("-I names {}, which is not a folder", folder));
        options.includeFolders.push_back(absolutePath(folder));
    }
    for (const std::string& folder : arguments.values("--library")) {
        const Result<tree::Library> library = tree::libraryAt(folder);
        if (!library)
            return Failure(library.error());
        options.libraries.push_back(library->folder);
    }
    return options;
}

bool leavesChipOpen(const tiling::CaseOptions& options)
{
    const bool caseNamesChip = options.json
        && parseJson(*options.json)
               .map([](const Json& json) {
                   return json.contains("soc") || json.contains("cores") || json.contains("ub");
               })
               .value_or(false);
    return !(options.soc || options.platform || options.ub || options.cores || caseNamesChip);
}

void printChips(const std::vector<std::string>& chips, const Diagnostics& remarks)
{
    printDiagnostics(remarks, stderr);
    if (chips.size() > 1)
        printStatus(Message::tr("The cases ran on {}.", joined(chips, ", ")));
}

Result<runner::OperatorFunctionPtr> loadGivenOperator(const std::string& path,
                                                      const Arguments& arguments,
                                                      const std::string& savedType,
                                                      Diagnostics* findings)
{
    const std::string opType = givenOpType(arguments, savedType);
    Result<runner::Loaded> loaded =
        givenBuildOptions(arguments).and_then([&](const build::Options& options) {
            return runner::loadOperator(path, opType,
                                        ProgressLine(Message::tr("Building")).progress(), options);
        });
    if (!loaded)
        return Failure(loaded.error());
    // The command's own cases may be tiled, and it says so if they are not.
    std::erase_if(loaded->diagnostics, [](const Diagnostic& remark) {
        return remark.rule == rules::noAcceptedCase.name;
    });
    if (loaded->function)
        loaded->diagnostics = check::withoutTurnedOff(std::move(loaded->diagnostics), path);
    printDiagnostics(loaded->diagnostics, stderr);
    if (findings != nullptr)
        std::ranges::copy(loaded->diagnostics, std::back_inserter(*findings));
    if (!loaded->function)
        return inputError(Message::tr("{} does not build", path));
    if (loaded->opTypes.size() > 1 && opType.empty())
        printStatus(Message::tr("This is {}; --op-type chooses among {}.",
                                loaded->function->description().name,
                                joined(loaded->opTypes, ", ")));
    return loaded->function;
}

Diagnostics locatedIn(Diagnostics findings, const runner::OperatorFunction& function)
{
    // It has run its example, so it is built.
    const auto program = function.target().program(function.description().example.soc.family, {});
    const Source source = program && !(*program)->build.files.empty()
        ? readSource((*program)->build.files.front()).value_or(nullptr)
        : nullptr;
    for (Diagnostic& finding : findings) {
        if (!finding.source)
            finding.source = source;
    }
    return findings;
}

Message casesText(std::size_t count)
{
    return count == 1 ? Message::tr("1 case") : Message::tr("{} cases", withThousands(count));
}

runner::OperatorFunctionPtr withSweptStructs(const runner::OperatorFunctionPtr& function,
                                             const tiling::SweepSpec& spec)
{
    runner::Loaded loaded{.function = function};
    if (const Result<tiling::Plan> plan = function->plan(function->description().example, {});
        plan && !plan->ok)
        loaded.diagnostics = {
            runner::noAcceptedCaseRemark(function->definition(), tiling::refusalOf(plan))};
    loaded =
        runner::withStructsOf(std::move(loaded), tiling::sampleCases(function->description(), spec),
                              ProgressLine(Message::tr("Building")).progress());
    printDiagnostics(loaded.diagnostics, stderr);
    return loaded.function;
}

std::vector<Command> operatorCommands()
{
    return {newCommand(),   inferCommand(), tileCommand(), traceCommand(),
            casesCommand(), probeCommand(), diffCommand()};
}

} // namespace opwright::cli
