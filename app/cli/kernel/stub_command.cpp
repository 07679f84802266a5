#include "app/cli/kernel/kernel_commands.h"
#include "app/cli/kernel/kernel_json.h"
#include "app/cli/output.h"
#include "app/cli/table.h"
#include "channel/kernel_source.h"
#include "channel/survey.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/text.h"
#include "stub/generator.h"

#include <algorithm>

namespace opwright::cli {
namespace {

using stub::KernelEntry;
using stub::StubKind;
using stub::StubRequest;

Result<> readStubCount(const Arguments& arguments, const std::string& key, std::int64_t& count)
{
    const std::optional<std::int64_t> number = parseInteger(trimmed(arguments.value(key)));
    if (!number)
        return usageError(Message::tr("{} must be a whole number within its limit, not '{}'", key,
                                      abridged(arguments.value(key))));
    count = *number;
    return {};
}

Exit emitStub(const StubRequest& request, const Arguments& arguments)
{
    for (const stub::FieldProblem& problem : stub::checkRequest(request)) {
        if (problem.severity == Severity::Error)
            fail(usageError(problem.message));
        else
            printWarning(problem.message);
    }
    const Result<stub::Stub> stub = stub::generateStub(request);
    if (!stub)
        return Exit::BadUsage;
    if (!arguments.has("--output")) {
        print(stub->code);
        return Exit::Done;
    }
    const Result<> written = writeFile(arguments.value("--output"), stub->code);
    return written ? Exit::Done : fail(written.error());
}

Exit runTypedStub(StubKind kind, const Arguments& arguments)
{
    StubRequest request{
        .kind = kind, .name = arguments.value("NAME"), .type = arguments.value("TYPE")};
    Result<> counts = readStubCount(arguments, "ARGC", request.arguments);
    if (counts && kind == StubKind::Multicore)
        counts = readStubCount(arguments, "BLOCKS", request.blocks);
    return counts ? emitStub(request, arguments) : fail(counts.error());
}

Result<std::vector<KernelEntry>> readEntries(const Arguments& arguments)
{
    const std::string path = arguments.value("FILE");
    const Result<channel::ChannelRequest> request = kernelScanRequest(arguments);
    if (!request)
        return Failure(request.error());
    std::vector<std::string> files = channel::kernelsMeantBy(path);
    if (files.empty())
        files = {path};
    std::vector<KernelEntry> entries;
    for (const std::string& file : files) {
        const Result<channel::KernelSource> kernel = readSource(file).and_then(
            [&](const Source& source) { return channel::readKernelSource(source, *request); });
        if (!kernel)
            return Failure(kernel.error());
        entries.insert(entries.end(), kernel->entries.begin(), kernel->entries.end());
    }
    if (entries.empty())
        return inputError(Message::tr("{} has no __global__ entry function", path));
    return entries;
}

Result<KernelEntry> chooseEntry(const std::vector<KernelEntry>& entries, const Arguments& arguments)
{
    const std::string wanted =
        arguments.has("--entry") ? arguments.value("--entry") : entries.front().name;
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const KernelEntry& entry : entries)
        names.push_back(entry.name);
    const auto chosen = std::ranges::find(entries, wanted, &KernelEntry::name);
    if (chosen == entries.end())
        return usageError(Message::tr("there is no entry function '{}'; the file has {}",
                                      abridged(wanted), joined(names, ", ")));
    const auto namesakes = std::ranges::count(names, wanted);
    if (!arguments.has("--entry") && namesakes != std::ssize(names))
        return usageError(
            Message::tr("the file has several entry functions; choose one of {} with --entry",
                        joined(names, ", ")));
    if (namesakes > 1)
        printWarning(Message::tr("{} has {} signatures; this is the one of line {} in {}", wanted,
                                 namesakes, chosen->position().line, chosen->source->path()));
    return *chosen;
}

Exit runStubFromKernel(const Arguments& arguments)
{
    const Result<KernelEntry> entry = readEntries(arguments).and_then(
        [&](const std::vector<KernelEntry>& entries) { return chooseEntry(entries, arguments); });
    if (!entry)
        return fail(entry.error());
    // The entry may lie in a file that the given one includes.
    if (const Result<> apart = requireApart(arguments.value("--output"),
                                            {arguments.value("FILE"), entry->source->path()});
        !apart)
        return fail(apart.error());

    StubRequest request{.name = entry->name,
                        .arguments = static_cast<std::int64_t>(entry->stubArguments()),
                        .type = arguments.value("--type")};
    if (arguments.has("--blocks")) {
        request.kind = StubKind::Multicore;
        if (const Result<> read = readStubCount(arguments, "--blocks", request.blocks); !read)
            return fail(read.error());
    }
    return emitStub(request, arguments);
}

Exit runEntryList(const Arguments& arguments)
{
    const Result<std::vector<KernelEntry>> entries = readEntries(arguments);
    if (!entries)
        return fail(entries.error());
    if (arguments.value("--format") == "json") {
        print(entriesJson(*entries));
        return Exit::Done;
    }
    TextRows rows{{"ENTRY", "PARAMETERS", "STUB ARGUMENTS", "PLACE"}};
    for (const KernelEntry& entry : *entries)
        rows.push_back({entry.name, std::to_string(entry.parameters.size()),
                        std::to_string(entry.stubArguments()),
                        formatted("{}:{}", entry.source->path(), entry.position().line)});
    print(alignedText(rows));
    return Exit::Done;
}

Option stubOperand(std::string name, std::string help)
{
    return {.names = std::move(name), .help = std::move(help), .required = true};
}

Option stubOutputOption()
{
    return {.names = "-o,--output", .valueName = "OUT", .help = "Write the stub to this file"};
}

Command typedStubCommand(StubKind kind, std::string name, std::string summary, std::string example)
{
    std::vector<Option> options{stubOperand("NAME", "The kernel's name"),
                                stubOperand("ARGC", "The number of arguments"),
                                stubOperand("TYPE", "The type that each argument points to")};
    if (kind == StubKind::Multicore)
        options.push_back(stubOperand("BLOCKS", "The number of blocks; replay takes up to 32"));
    options.push_back(stubOutputOption());
    return {.name = std::move(name),
            .summary = std::move(summary),
            .examples = {std::move(example)},
            .options = std::move(options),
            .run = [kind](const Arguments& arguments) { return runTypedStub(kind, arguments); }};
}

Command stubFromCommand()
{
    return {.name = "from",
            .summary = "Print the stub for an entry function of a kernel source.",
            .details =
                "The stub has the entry's name and its parameters, except the tiling data, which\n"
                "a replay build passes separately. It is a batch stub unless --blocks is given.",
            .examples = {"opwright stub from resources/examples/add_bias/op_kernel/add_bias.cpp "
                         "--blocks 8"},
            .options = withPreprocessorOptions(
                {stubOperand("FILE", "A kernel source, or any path in an operator"),
                 {.names = "--entry",
                  .valueName = "NAME",
                  .help = "The entry function, where there are several"},
                 {.names = "--type",
                  .valueName = "TYPE",
                  .help = "The type that each argument points to",
                  .defaultValue = std::string(stub::replayType)},
                 {.names = "--blocks",
                  .valueName = "N",
                  .help = "Make a multicore stub of this many blocks"},
                 stubOutputOption()}),
            .run = runStubFromKernel};
}

Command stubListCommand()
{
    return {
        .name = "list",
        .summary = "List the entry functions of a kernel source.",
        .details = "JSON: {\"entries\":[{\"name\",\"file\",\"line\",\"parameters\":[...],"
                   "\"stubArguments\",\n\"template\",\"coreAttribute\"}]}",
        .examples = {"opwright stub list resources/examples/add_bias/op_kernel/add_bias.cpp"},
        .options = withPreprocessorOptions(
            {stubOperand("FILE", "A kernel source, or any path in an operator"), formatOption()}),
        .run = runEntryList};
}

} // namespace

Command stubCommand()
{
    return {.name = "stub",
            .summary = "Write the placeholder entry of a replay build.",
            .details = "The stubs are byte for byte those of the vendor's kernel_entry.py.",
            .examples = {"opwright stub batch add_custom 3 half"},
            .subcommands = {typedStubCommand(StubKind::Batch, "batch",
                                             "Print a stub in which every core runs one function.",
                                             "opwright stub batch add_custom 3 half"),
                            typedStubCommand(StubKind::Multicore, "multicore",
                                             "Print a stub with a function for each block.",
                                             "opwright stub multicore add_custom 3 half 8"),
                            stubFromCommand(), stubListCommand()}};
}

} // namespace opwright::cli
