#include "build/cached_steps.h"

#include "build/cache.h"
#include "build/compiler_output.h"
#include "build/line_markers.h"
#include "build/rules/cannot_build.h"
#include "build/rules/compile_error.h"
#include "core/files.h"
#include "core/text.h"

#include <filesystem>

namespace opwright::build {
namespace {

Diagnostics failureOf(const Result<ProcessOutcome>& outcome, const Toolkit& kit)
{
    if (!outcome)
        return {rules::cannotBuild.finding(outcome.error().message)};
    return outcome->succeeded() ? Diagnostics()
                                : compilerErrors(*outcome, kit.cache, kit.libraries);
}

/// Of a header in UTF-16, a compiler says only that it has stray bytes.
std::optional<Diagnostics> unreadableHeader(const std::set<std::string>& files)
{
    for (const std::string& file : files) {
        if (startsWithUtf16Bom(readFile(file).value_or("")))
            return Diagnostics{rules::compileError.finding(readSource(file).error().message)};
    }
    return std::nullopt;
}

/// Moves `file` into the cache under the digest of its bytes, and gives its new path.
std::string keepByContent(const std::string& file, std::string_view ending, const Toolkit& kit)
{
    const Digest digest = Digest().add(readFile(file, SIZE_MAX).value_or(file));
    const std::string path = formatted("{}/{}{}", kit.cache, digest.text(), ending);
    std::error_code error;
    std::filesystem::rename(file, path, error);
    return error ? file : path;
}

} // namespace

CompiledSource compileSource(const std::string& source, const Words& command, const Toolkit& kit,
                             const Progress& progress)
{
    CompiledSource result{.source = source};
    // Gives "" where the preprocessor fails, or prints more than is kept.
    const auto cachedName = [&] {
        const ProcessOutcome text =
            runCompiler(
                extended(command, {"-E", "-fpch-preprocess", "-fno-working-directory", source}), {},
                progress)
                .value_or(ProcessOutcome{.stopped = true});
        result.headers = filesEnteredIn(text.out);
        std::erase_if(result.headers, [&](const std::string& header) {
            return header.starts_with(kit.cache) || kit.compiler.ships(header);
        });
        if (!text.succeeded() || text.out.size() >= maxProcessOutput)
            return std::string();
        return formatted("{}/{}.o", kit.cache,
                         Digest().add(joined(command, "\n")).add(text.out).text());
    };
    const std::string name = cachedName();
    if (!name.empty() && useCached(name)) {
        result.object = name;
        return result;
    }

    const std::string fresh = formatted("{}/{}.fresh", kit.cache, uniqueName());
    result.errors = failureOf(runCompiler(extended(command, {"-c", source}), fresh, progress), kit);
    if (!result.errors.empty()) {
        result.errors = unreadableHeader(result.headers).value_or(result.errors);
        return result;
    }
    // A file that was saved meanwhile may not be what was compiled, so it must not name the object.
    std::error_code error;
    if (!name.empty() && cachedName() == name)
        std::filesystem::rename(fresh, name, error);
    result.object = isRegularFile(fresh) ? keepByContent(fresh, ".o", kit) : name;
    return result;
}

LinkedProgram linkObjects(const std::vector<std::string>& objects, const Toolkit& kit,
                          const Progress& progress)
{
    const Words command = kit.linkCommand(objects);
    // Options in CXX may name libraries, whose changes cannot be seen from here.
    const bool cacheable = kit.compiler.command.size() == 1;
    const Digest digest =
        Digest().add(joined(command, "\n")).add(environmentVariable("LD_RUN_PATH"));
    const std::string path =
        formatted("{}/{}.run", kit.cache, cacheable ? digest.text() : uniqueName());
    if (cacheable && useCached(path))
        return {.path = path};

    const Result<ProcessOutcome> outcome = runCompiler(command, path, progress);
    if (Diagnostics errors = failureOf(outcome, kit); !errors.empty())
        return {.errors = std::move(errors),
                .undefinedSymbols = undefinedSymbolsIn(outcome ? outcome->err : "")};
    return {.path = cacheable ? path : keepByContent(path, ".run", kit)};
}

} // namespace opwright::build
