#include "build/toolkit.h"

#include "build/cache.h"
#include "core/atomic_write.h"
#include "core/embedded.h"
#include "core/file_descriptor.h"
#include "core/files.h"
#include "core/text.h"
#include "core/version.h"

#include <fcntl.h>
#include <sys/file.h>

#include <filesystem>
#include <future>
#include <thread>

namespace opwright::build {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view standinPrefix = "standin/";

using Words = std::vector<std::string>;

/// As make reads CXX, so "ccache g++" works; but a path may have spaces.
Result<Words> namedCompiler(const std::string& text)
{
    Words words{text};
    if (!findProgram(text)) {
        const std::vector<std::string_view> parts = wordsOf(text, " ");
        words.assign(parts.begin(), parts.end());
    }
    const std::optional<std::string> path = findProgram(words.front());
    if (!path)
        return ioError(Message::tr("CXX names the C++ compiler '{}', which is not there", text));
    words.front() = absolutePath(*path);
    return words;
}

Result<Words> findCompiler()
{
    if (const std::string chosen = environmentVariable("CXX"); !trimmed(chosen).empty())
        return namedCompiler(chosen);
    for (const char* name : {"g++", "c++", "clang++"}) {
        if (const std::optional<std::string> path = findProgram(name))
            return Words{*path};
    }
    return ioError(
        Message::tr("running an operator needs a C++ compiler; install g++, or name one in CXX"));
}

Words extended(Words command, const Words& more)
{
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

/// Unoptimised, so that it compiles fast and a fault happens where the source has it. Warnings
/// are the business of the operator's real build. The harness answers the check of divisions.
Words baseCommand(const Words& compiler)
{
    return extended(compiler,
                    {"-std=gnu++17", "-O0", "-g1", "-w", "-pipe", "-fno-pie", "-Wno-narrowing",
                     "-Wno-non-pod-varargs", "-fsanitize=integer-divide-by-zero"});
}

bool ranOutOfRoom(std::string_view compilerOutput)
{
    return containsAny(compilerOutput,
                       {"No space left on device", "Disk quota exceeded", "File too large",
                        "File size limit exceeded"});
}

Result<> writeBelow(const fs::path& folder, std::string_view name, std::string_view bytes)
{
    const fs::path path = folder / name;
    return makeFolders(path.parent_path()).and_then([&] { return writeFile(path, bytes); });
}

Result<> unpack(const fs::path& folder)
{
    Result<> state;
    std::string harness;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!state || !file.path.starts_with(standinPrefix))
            continue;
        const std::string_view name = file.path;
        state = writeBelow(folder, name, file.bytes);
        if (name.ends_with(".cpp"))
            harness += formatted("#include \"{}\"\n", name);
    }
    for (const std::vector<std::string_view>& row : embeddedTable("standin/host/includes.tsv")) {
        if (state)
            state = writeBelow(folder / "include", row.at(0),
                               formatted("#include <standin/host/{}>\n", row.at(1)));
    }
    return state.and_then([&] { return writeBelow(folder, "harness.cpp", harness); });
}

Result<> compileOwn(const Toolkit& kit, const std::vector<std::string>& arguments,
                    const std::string& output, const Progress& progress)
{
    return runCompiler(extended(baseCommand(kit.compiler), arguments), output, progress)
        .and_then([&](const ProcessOutcome& outcome) -> Result<> {
            if (outcome.succeeded())
                return {};
            return ioError(
                Message::tr("{} cannot compile the stand-in headers, which need C++17: {}",
                            joined(kit.compiler, " "), outcome.err.substr(0, 2000)));
        });
}

Result<> assemble(const Toolkit& kit, const Progress& progress)
{
    // A precompiled header holds its own path, so it is made in place, by one process at a time.
    const FileDescriptor lock(::open(kit.folder.c_str(), O_RDONLY | O_CLOEXEC));
    while (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (progress.cancelled())
            return ioError(Message::tr("the build was cancelled"));
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    const std::string ready = kit.folder + "/ready";
    if (useCached(ready))
        return {};
    if (Result<> unpacked = unpack(kit.folder); !unpacked)
        return unpacked;
    std::future<Result<>> harness = std::async(std::launch::async, [&] {
        return compileOwn(kit, {"-O2", "-g0", "-I" + kit.folder, "-c", kit.folder + "/harness.cpp"},
                          kit.folder + "/harness.o", progress);
    });
    const std::string header = kit.folder + "/standin/host/all.h";
    return compileOwn(kit, {"-x", "c++-header", header}, header + ".gch", progress)
        .and_then([&] { return harness.get(); })
        .and_then([&] { return writeFile(ready, ""); });
}

} // namespace

std::vector<std::string>
Toolkit::compileCommand(const std::string& source,
                        const std::vector<std::string>& includeFolders) const
{
    std::vector<std::string> command =
        extended(baseCommand(compiler), {"-include", folder + "/standin/host/all.h"});
    for (const std::string& path : extended(includeFolders, {folder + "/include", folder}))
        command.push_back("-I" + path);
    return extended(std::move(command), {"-c", source});
}

std::vector<std::string> Toolkit::linkCommand(const std::vector<std::string>& objects) const
{
    // Without relocation, an address on the stack is one that addr2line can look up.
    return extended(extended(compiler, objects), {folder + "/harness.o", "-no-pie"});
}

Result<Toolkit> prepareToolkit(const Progress& progress)
{
    const Result<Words> compiler = findCompiler();
    const Result<std::string> cache = compiler.and_then([](const Words&) { return openCache(); });
    const Result<ProcessOutcome> identity = cache.and_then(
        [&](const std::string&) { return runProcess(extended(*compiler, {"--version"})); });
    if (!identity)
        return Failure(identity.error());

    Digest digest;
    digest.add(version()).add(joined(baseCommand(*compiler), " ")).add(identity->out).add(*cache);
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(standinPrefix))
            digest.add(file.path).add(file.bytes);
    }
    Toolkit kit{*compiler, *cache, *cache + "/toolkit-" + digest.text()};
    useCached(kit.folder);
    return makeFolders(kit.folder).and_then([&] { return assemble(kit, progress); }).map([&] {
        return kit;
    });
}

Result<ProcessOutcome> runCompiler(std::vector<std::string> command, const std::string& output,
                                   const Progress& progress)
{
    const std::string partial = formatted("{}.{}.partial", output, ::gettid());
    command.insert(command.begin(), {"env", "LC_ALL=C"});
    command.insert(command.end(), {"-o", partial});
    Result<ProcessOutcome> outcome =
        runProcess(std::move(command), {.timeLimit = compileTimeLimit, .progress = progress});
    std::error_code error;
    if (outcome && outcome->succeeded())
        fs::rename(partial, output, error);
    if (error)
        return ioError(Message::tr("cannot write {}: {}", output, error.message()));
    fs::remove(partial, error);
    if (outcome && !outcome->succeeded() && ranOutOfRoom(outcome->err))
        return ioError(Message::tr("the compiler ran out of room on the disk; free some in {}, or "
                                   "set OPWRIGHT_CACHE",
                                   fs::path(output).parent_path().string()));
    return outcome;
}

} // namespace opwright::build
