#include "channel/compile.h"

#include "channel/kernel_object.h"
#include "core/files.h"
#include "core/process.h"
#include "core/temp_folder.h"
#include "core/text.h"

#include <filesystem>

namespace opwright::channel {
namespace {

/// The first errors are the ones that matter, and a template error can run to megabytes.
constexpr std::size_t maxShownOutput = 16384;

/// The command up to and including the source file, which both architectures share.
std::vector<std::string> commonArguments(const std::string& compiler, const std::string& sourcePath,
                                         const ChannelRequest& request)
{
    std::vector<std::string> arguments{compiler, "-c", "-O3"};
    arguments.insert(arguments.end(), request.compilerOptions.begin(),
                     request.compilerOptions.end());
    for (const std::string& folder : request.includeFolders)
        arguments.push_back("-I" + folder);
    for (const std::string& define : request.defines)
        arguments.push_back("-D" + define);

    std::error_code ignored;
    const std::string sdk = std::filesystem::weakly_canonical(
        std::filesystem::path(compiler).parent_path() / "../../tikcpp", ignored);
    for (const char* below : {"", "/tikcfw", "/tikcfw/impl", "/tikcfw/interface"})
        arguments.push_back("-I" + sdk + below);
    if (!request.tilingHeader.empty())
        arguments.insert(arguments.end(), {"-include", absolutePath(request.tilingHeader)});
    // An absolute path cannot be taken for an option.
    arguments.push_back(absolutePath(sourcePath));
    return arguments;
}

Failure compilerFailure(const ProcessOutcome& outcome, const std::string& architecture,
                        const ChannelRequest& request)
{
    if (outcome.stopped)
        return inputError(Message::tr("the compiler was stopped after {} seconds on {}",
                                      std::chrono::duration<double>(request.timeLimit).count(),
                                      architecture));
    const std::string output(trimmed((outcome.out + outcome.err).substr(0, maxShownOutput)));
    if (outcome.signal != 0)
        return inputError(Message::tr("the compiler ended by signal {} on {}:\n{}", outcome.signal,
                                      architecture, output));
    return inputError(Message::tr("the compiler failed with exit code {} on {}:\n{}",
                                  outcome.exitCode, architecture, output));
}

Result<OpcodeCounts> countCompiled(const std::string& objectPath)
{
    const Result<std::string> bytes = readFile(objectPath);
    if (!bytes)
        return Failure(bytes.error());
    return readAscendObject(*bytes).and_then([](const ElfFile& object) {
        return checkChip(object).and_then([&] { return countOpcodes(object); });
    });
}

Result<OpcodeCounts> compileFor(const std::string& architecture, std::vector<std::string> arguments,
                                const ChannelRequest& request)
{
    const Result<TempFolder> folder = TempFolder::create();
    if (!folder)
        return Failure(folder.error());
    const std::string objectPath = folder->path() + "/kernel.o";
    arguments.insert(arguments.end(),
                     {"--cce-aicore-arch=" + architecture, "--cce-aicore-only", "-o", objectPath,
                      "-mllvm", "-cce-aicore-function-stack-size=16000", "-mllvm",
                      "-cce-aicore-record-overflow=true", "-mllvm", "-cce-aicore-addr-transform",
                      "-std=c++17", "-D__GET_CODE_CHANNEL__"});

    const Result<ProcessOutcome> outcome =
        runProcess(std::move(arguments),
                   {.folder = {}, .timeLimit = request.timeLimit, .progress = request.progress});
    if (!outcome)
        return Failure(outcome.error());
    if (!outcome->succeeded())
        return compilerFailure(*outcome, architecture, request);
    Result<OpcodeCounts> counts = countCompiled(objectPath);
    if (!counts)
        return inputError(Message::tr("the compiler left no usable object for {}: {}", architecture,
                                      counts.error().message));
    return counts;
}

} // namespace

Result<OpcodeCounts> compileAndCount(const std::string& sourcePath, const ChannelRequest& request)
{
    const std::optional<std::string> compiler = findProgram(request.compiler);
    if (!compiler)
        return ioError(Message::tr("the vendor's compiler {} was not found; put it on PATH, as "
                                   "CANN's set_env.sh does",
                                   request.compiler));

    const std::vector<std::string> arguments =
        commonArguments(absolutePath(*compiler), sourcePath, request);
    OpcodeCounts total;
    for (const char* architecture : {"dav-c220-cube", "dav-c220-vec"}) {
        Result<OpcodeCounts> counts = compileFor(architecture, arguments, request);
        if (!counts)
            return counts;
        total += *counts;
    }
    return total;
}

} // namespace opwright::channel
