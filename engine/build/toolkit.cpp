#include "build/toolkit.h"

#include "build/cache.h"
#include "build/line_markers.h"
#include "core/atomic_write.h"
#include "core/embedded.h"
#include "core/file_descriptor.h"
#include "core/files.h"
#include "core/text.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <future>
#include <thread>

namespace opwright::build {
namespace {

/// Changes with what a toolkit's folder holds.
constexpr std::string_view cacheFormat = "2";

/// Unoptimised, so that it compiles fast and a fault happens where the source has it. Warnings
/// are the business of the operator's real build. The runtime answers the check of divisions. With
/// DWARF 5, the addr2line of binutils 2.40 names the wrong file for the first functions of a unit.
Words commonOptions()
{
    return {"-std=gnu++17",
            "-O0",
            "-gdwarf-4",
            "-g1",
            "-w",
            "-pipe",
            "-fno-pie",
            "-Wno-narrowing",
            "-Wno-non-pod-varargs",
            "-fsanitize=integer-divide-by-zero"};
}

/// Each access becomes a call, and nothing else of the sanitizer is left.
Words accessReports(const Compiler& compiler)
{
    if (!containsAny(compiler.identity, {"clang version"}))
        return {"-fsanitize=kernel-address", "--param=asan-instrumentation-with-call-threshold=0",
                "--param=asan-stack=0", "--param=asan-globals=0"};
    // In its mode for kernels, clang 14 does not report the copy of a struct.
    Words words{"-fsanitize=address", "-fsanitize-recover=address"};
    for (const char* setting :
         {"-asan-instrumentation-with-call-threshold=0", "-asan-stack=0", "-asan-globals=0",
          "-asan-opt-same-temp=0", "-asan-opt-stack=1", "-asan-guard-against-version-mismatch=0"})
        words = extended(words, {"-mllvm", setting});
    return words;
}

std::string includeLine(std::string_view path)
{
    return formatted("#include <{}>\n", path);
}

/// The stand-ins, a header for each include path of the vendor's, and the runtime as one source.
std::map<std::string, std::string> textOf(const Standins& standins)
{
    std::map<std::string, std::string> files{{"runtime.cpp", ""}};
    for (const EmbeddedFile& file : embeddedFiles()) {
        const auto holdsFile = [&](const std::string& folder) {
            return file.path.starts_with(folder);
        };
        if (std::ranges::any_of(standins.folders, holdsFile))
            files.emplace(file.path, file.bytes);
        if (std::ranges::any_of(standins.runtimeFolders, holdsFile) && file.path.ends_with(".cpp"))
            files["runtime.cpp"] += includeLine(file.path);
    }
    for (const std::vector<std::string_view>& row : embeddedTable(standins.includeTable)) {
        std::string& text = files[formatted("include/{}", row.at(0))];
        for (const std::string_view header : wordsOf(row.at(1), " "))
            text += includeLine(formatted("{}/{}", folderOf(standins.includeTable), header));
    }
    files["standins.h"] = includeLine(standins.prelude);
    return files;
}

Result<ProcessOutcome> compileOwn(const Toolkit& kit, const Words& arguments,
                                  const std::string& output, const Progress& progress)
{
    const Words folders = {"-I" + kit.standinFolder + "/include", "-I" + kit.standinFolder};
    return runCompiler(extended(extended(kit.baseCommand, folders), arguments), output, progress)
        .and_then([&](ProcessOutcome outcome) -> Result<ProcessOutcome> {
            if (outcome.succeeded())
                return outcome;
            if (progress.cancelled())
                return ioError(Message::tr("the build was cancelled"));
            return ioError(
                Message::tr("{} cannot compile the stand-in headers, which need C++17: {}",
                            joined(kit.compiler.command, " "), outcome.err.substr(0, 2000)));
        });
}

/// The headers that the stand-ins read, and each place where one of the same name could appear.
Result<std::string> listOutsideHeaders(const Toolkit& kit, const Progress& progress)
{
    const Result<ProcessOutcome> outcome = compileOwn(
        kit,
        {"-E", "-x", "c++", kit.standinFolder + "/standins.h", kit.standinFolder + "/runtime.cpp"},
        {}, progress);
    if (!outcome)
        return Failure(outcome.error());
    std::set<std::string> paths;
    for (const std::string& header : filesEnteredIn(outcome->out)) {
        if (header.starts_with(kit.cache))
            continue;
        paths.insert(header);
        for (const std::string& home : kit.compiler.systemFolders) {
            if (!header.starts_with(home + '/'))
                continue;
            for (const std::string& rival : kit.compiler.systemFolders)
                paths.insert(rival + header.substr(home.size()));
        }
    }
    return joined(std::vector(paths.begin(), paths.end()), std::string(1, '\0'));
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
    std::future<Result<ProcessOutcome>> runtime = std::async(std::launch::async, [&] {
        return compileOwn(kit,
                          {"-O2", "-g0", "-fno-sanitize=address,kernel-address", "-c",
                           kit.standinFolder + "/runtime.cpp"},
                          kit.runtimeObject(), progress);
    });
    const std::string header = kit.folder + "/prelude.h";
    return writeFile(header, includeLine("standins.h"))
        .and_then([&] {
            return compileOwn(kit, {"-x", "c++-header", "-c", header}, header + ".gch", progress);
        })
        .and_then([&](const ProcessOutcome&) { return runtime.get(); })
        .and_then([&](const ProcessOutcome&) {
            return compileOwn(kit, {"-E", "-dD", "-fno-working-directory", "-x", "c++", header}, {},
                              progress);
        })
        .and_then([&](const ProcessOutcome& text) {
            Digest key;
            key.add(kit.compiler.identity).add(joined(kit.baseCommand, "\n"));
            return writeFile(ready, key.add(kit.withoutOwnPaths(text.out)).text());
        });
}

/// Sets the toolkit's folder, and fills it if need be.
Result<> settle(Toolkit& kit, const Progress& progress)
{
    Digest identity;
    identity.add(cacheFormat)
        .add(kit.compiler.identity)
        .add(joined(kit.baseCommand, "\n"))
        .add(kit.standinFolder);
    const auto folderFor = [&](std::string_view headers) {
        Digest digest = identity;
        for (const std::string_view path : split(headers, '\0'))
            digest.add(path).addStamp(std::string(path));
        return formatted("{}/toolkit-{}", kit.cache, digest.text());
    };
    const std::string list = formatted("{}/{}.headers", kit.cache, identity.text());
    kit.folder = folderFor(readFile(list).value_or(""));
    if (useCached(list) && useCached(kit.folder) && useCached(kit.folder + "/ready"))
        return {};
    return listOutsideHeaders(kit, progress)
        .and_then([&](const std::string& headers) {
            kit.folder = folderFor(headers);
            return writeFile(list, headers);
        })
        .and_then([&] { return makeFolders(kit.folder); })
        .and_then([&] { return assemble(kit, progress); });
}

} // namespace

std::string Toolkit::withoutOwnPaths(std::string_view preprocessed) const
{
    std::string text;
    text.reserve(preprocessed.size());
    for (std::size_t at = preprocessed.find(cache); at != preprocessed.npos;
         at = preprocessed.find(cache)) {
        text += preprocessed.substr(0, at + cache.size());
        preprocessed.remove_prefix(at + cache.size());
        preprocessed.remove_prefix(
            std::min(preprocessed.find_first_of("/\"\n", 1), preprocessed.size()));
    }
    return text.append(preprocessed);
}

Words Toolkit::compileCommand(const BuildSpec& spec) const
{
    Words command = extended(baseCommand, {"-include", folder + "/prelude.h"});
    for (const std::string& define : spec.defines)
        command.push_back("-D" + define);
    for (const Words& folders :
         {spec.includeFolders, Words{standinFolder + "/include", standinFolder},
          spec.lateIncludeFolders}) {
        for (const std::string& path : folders)
            command.push_back("-I" + path);
    }
    return command;
}

Words Toolkit::linkCommand(const std::vector<std::string>& objects) const
{
    // Without relocation, an address on the stack is one that addr2line can look up.
    return extended(extended(compiler.command, objects), {runtimeObject(), "-no-pie"});
}

Result<Toolkit> prepareToolkit(const Standins& standins, const Progress& progress)
{
    const Result<Compiler> compiler = findCompiler(standins.compiler);
    const Result<std::string> cache =
        compiler.and_then([](const Compiler&) { return openCache(); });
    if (!cache)
        return Failure(cache.error());
    const std::map<std::string, std::string> text = textOf(standins);
    Toolkit kit{.compiler = *compiler,
                .baseCommand =
                    extended(extended(compiler->command, commonOptions()), standins.flags),
                .cache = *cache,
                .standinFolder = textFolder(text, *cache)};
    if (standins.reportsAccesses)
        kit.baseCommand = extended(kit.baseCommand, accessReports(*compiler));
    return writeTextFolder(kit.standinFolder, text)
        .and_then([&] { return settle(kit, progress); })
        .and_then([&] { return readFile(kit.folder + "/ready"); })
        .map([&](const std::string& key) {
            kit.preludeKey = key;
            return kit;
        });
}

} // namespace opwright::build
