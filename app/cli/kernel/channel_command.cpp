#include "app/cli/kernel/channel_text.h"
#include "app/cli/kernel/kernel_commands.h"
#include "app/cli/kernel/kernel_json.h"
#include "app/cli/output.h"
#include "check/suppression.h"
#include "core/files.h"
#include "core/text.h"
#include "tree/operators.h"

#include <algorithm>

namespace opwright::cli {
namespace {

constexpr std::int64_t maxCompileSeconds = 86400;

/// In the order of `channel::Method`.
std::vector<std::string> channelMethods()
{
    return {"auto", "shipped", "api", "opcodes", "compile"};
}

Result<channel::ChannelRequest> channelRequest(const Arguments& arguments)
{
    Result<channel::ChannelRequest> scan = kernelScanRequest(arguments);
    if (!scan)
        return scan;
    channel::ChannelRequest request = std::move(*scan);
    const Result<Soc> soc = findSoc(arguments.value("--soc"));
    if (!soc)
        return Failure(soc.error());
    request.soc = *soc;

    const std::vector<std::string> methods = channelMethods();
    request.method = static_cast<channel::Method>(
        std::ranges::find(methods, arguments.value("--method")) - methods.begin());

    const std::int64_t seconds = parseInteger(arguments.value("--time-limit")).value_or(0);
    if (seconds < 1 || seconds > maxCompileSeconds)
        return usageError(
            Message::tr("--time-limit must be from 1 to {} seconds", maxCompileSeconds));
    request.timeLimit = std::chrono::seconds(seconds);

    request.compilerOptions = arguments.values("OPTIONS");
    // Several kernels on one command line would otherwise be taken for options, unnoticed.
    if (!request.compilerOptions.empty() && !request.compilerOptions.front().starts_with('-'))
        return usageError(Message::tr("'{}' is not a compiler option; give one file, or a folder",
                                      request.compilerOptions.front()));
    request.tilingHeader = arguments.value("--tiling-header");
    if (!request.tilingHeader.empty()) {
        if (const Result<std::string> header = readFile(request.tilingHeader); !header)
            return Failure(header.error());
    }
    return request;
}

Exit reportKernelFile(const std::string& path, channel::ChannelRequest request,
                      const Arguments& arguments)
{
    Result<channel::Kernel> kernel = readSource(path).and_then([&](const Source& file) {
        const ProgressLine line(Message::tr("Reading the kernel"));
        request.progress = line.progress();
        return channel::inferChannel(file, request);
    });
    if (!kernel)
        return fail(kernel.error());
    channel::Verdict& verdict = kernel->verdict;
    verdict.diagnostics = check::withoutTurnedOff(std::move(verdict.diagnostics), path);
    if (arguments.value("--format") == "json") {
        print(verdictJson(path, verdict));
    } else if (!printedAsSarif(arguments, verdict.diagnostics)) {
        printDiagnostics(verdict.diagnostics, stderr);
        print(verdictText(verdict));
    }
    return exitFor(verdict.diagnostics, false);
}

Exit reportKernelFolder(const std::string& folder, channel::ChannelRequest request,
                        const Arguments& arguments)
{
    channel::Survey survey = [&] {
        const ProgressLine line(Message::tr("Reading kernels"));
        request.progress = line.progress();
        return channel::surveyFolder(folder, request);
    }();
    const std::string whole = tree::operatorFolderOf(folder);
    if (survey.rows.empty() && survey.errors.empty() && realPath(folder) != realPath(whole))
        return reportKernelFolder(whole, std::move(request), arguments);

    Diagnostics findings;
    std::vector<Error> failures = survey.errors;
    for (channel::SurveyRow& row : survey.rows) {
        if (!row.verdict) {
            failures.push_back(row.verdict.error());
        } else if (Diagnostics& own = row.verdict->diagnostics; !own.empty()) {
            own = check::withoutTurnedOff(std::move(own), row.path);
            findings.insert(findings.end(), own.begin(), own.end());
        }
    }
    Exit exit = exitFor(findings, false);
    for (const Error& failure : failures)
        exit = std::max(exit, fail(failure));
    if (arguments.value("--format") == "json") {
        print(surveyJson(survey));
    } else if (!printedAsSarif(arguments, findings, failures)) {
        printDiagnostics(findings, stderr);
        print(surveyText(folder, survey));
    }
    return exit;
}

Exit runChannel(const Arguments& arguments)
{
    const Result<channel::ChannelRequest> request = channelRequest(arguments);
    if (!request)
        return fail(request.error());
    const std::string path = arguments.value("FILE");
    if (isFolder(path))
        return reportKernelFolder(path, *request, arguments);
    const std::vector<std::string> kernels = channel::kernelsMeantBy(path);
    if (kernels.size() > 1)
        return reportKernelFolder(tree::operatorFolderOf(path), *request, arguments);
    return reportKernelFile(kernels.empty() ? path : kernels.front(), *request, arguments);
}

} // namespace

Command channelCommand()
{
    return {
        .name = "channel",
        .summary = "Tell whether a kernel runs on the cube unit, the vector unit or both.",
        .details =
            R"(Outside the families ascend910b and ascend910_93 the answer is always mix. Within them,
auto takes the best evidence at hand. For an object file that is its recorded kernel
type, then its instructions. For source it is a declared kernel type, then KfcServer,
then the vendor's compiler if ccec is on PATH, then the APIs it uses. The other methods
use one kind of evidence alone; shipped is the vendor's script, which always says vec.
A folder gives a table of its kernels.

JSON: {"channel":"mix|cube|vec","code":0|1|2,
"basis":"soc|shipped|declared|metadata|opcodes|api|default","file","reason","units",
"launchTypes","opcodes","missingIncludes","diagnostics","evidence":[{"kind","name",
"units","message","count","file","line","column","kernelType","channel","tilingKey"}]}
For a folder: {"kernels":[...],"failures":[...]}, each kernel with "entries" in place of
"evidence", or with "error". The failures are files and folders that could not be read.
SARIF holds the warnings alone.)",
        .examples = {"opwright channel resources/examples/mat_scale/op_kernel/mat_scale.cpp --soc "
                     "ascend910b",
                     "opwright channel resources/examples --method api"},
        .options = withPreprocessorOptions(
            {{.names = "FILE",
              .help = "A kernel's source or object file, a folder, or any path in an operator",
              .required = true},
             {.names = "OPTIONS",
              .help = "After --, options for the vendor's compiler",
              .takes = Option::Takes::Many},
             {.names = "--soc",
              .valueName = "SOC",
              .help = "A chip's full name, or its family in lower case",
              .defaultValue = std::string(defaultSocName)},
             {.names = "--method",
              .valueName = "METHOD",
              .help = "Which evidence to use",
              .choices = channelMethods(),
              .defaultValue = "auto"},
             {.names = "--tiling-header",
              .valueName = "H",
              .help = "A header that the compiler includes before the kernel"},
             {.names = "--time-limit",
              .valueName = "SECONDS",
              .help = "For each run of the compiler",
              .defaultValue = "120"},
             formatOption({"text", "json", "sarif"})}),
        .run = runChannel};
}

} // namespace opwright::cli
