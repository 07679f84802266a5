#include "build/compiler.h"

#include "build/cache.h"
#include "core/files.h"
#include "core/text.h"

#include <filesystem>

namespace opwright::build {
namespace {

namespace fs = std::filesystem;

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
        return ioError(Message::tr("CXX names the C++ compiler '{}', which was not found", text));
    words.front() = absolutePath(*path);
    return words;
}

Result<Words> chosenCompiler()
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

bool ranOutOfRoom(std::string_view compilerOutput)
{
    return containsAny(compilerOutput,
                       {"No space left on device", "Disk quota exceeded", "File too large",
                        "File size limit exceeded"});
}

/// From what `-v` prints.
Compiler described(Words command, std::string_view report)
{
    Compiler compiler{.command = std::move(command)};
    bool inSearchList = false;
    for (const std::string_view line : split(report, '\n')) {
        inSearchList = line.starts_with("#include ") || (inSearchList && line.starts_with(' '));
        if (inSearchList && line.starts_with(' '))
            compiler.systemFolders.push_back(absolutePath(std::string(line.substr(1))));
    }
    for (const std::string_view word : wordsOf(report, " \n")) {
        // clang++ names the current folder, which changes nothing.
        if (!containsAny(word, {"compilation-dir"}))
            compiler.identity.append(word).push_back(' ');
    }
    compiler.identity += joined(extended(compiler.command, compiler.systemFolders), "\n");
    return compiler;
}

} // namespace

Words extended(Words command, const Words& more)
{
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

bool Compiler::ships(std::string_view path) const
{
    const std::string_view prefix = folderOf(folderOf(command.front()));
    return path.starts_with("/usr/include/") || path.starts_with("/usr/lib/")
        || (path.starts_with(prefix)
            && containsAny(path, {"/include/c++/", "/lib/gcc/", "/sysroot/"}));
}

Result<Compiler> findCompiler(const std::string& named)
{
    return (named.empty() ? chosenCompiler() : namedCompiler(named))
        .and_then([](const Words& command) {
            return runCompiler(extended(command, {"-v", "-E", "-x", "c++", "/dev/null"}), {}, {})
                .map(
                    [&](const ProcessOutcome& outcome) { return described(command, outcome.err); });
        });
}

Result<ProcessOutcome> runCompiler(Words command, const std::string& output,
                                   const Progress& progress)
{
    const ProcessOptions options{.timeLimit = compileTimeLimit, .progress = progress};
    command.insert(command.begin(), {"env", "LC_ALL=C"});
    if (output.empty())
        return runProcess(std::move(command), options);
    const std::string partial = formatted("{}.{}.partial", output, uniqueName());
    command.insert(command.end(), {"-o", partial});
    Result<ProcessOutcome> outcome = runProcess(std::move(command), options);
    std::error_code error;
    if (outcome && outcome->succeeded())
        fs::rename(partial, output, error);
    if (error)
        return ioError(Message::tr("cannot write {}: {}", output, error.message()));
    fs::remove(partial, error);
    if (outcome && !outcome->succeeded() && ranOutOfRoom(outcome->err))
        return ioError(Message::tr("the compiler ran out of room on the disk; free some in {}, or "
                                   "set OPWRIGHT_CACHE",
                                   folderOf(output)));
    return outcome;
}

} // namespace opwright::build
