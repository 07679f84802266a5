#include "build/cached_steps.h"

#include "build/cache.h"
#include "build/compiler_output.h"
#include "build/line_markers.h"
#include "build/rules/cannot_build.h"
#include "build/rules/compile_error.h"
#include "build/source_record.h"
#include "core/files.h"
#include "core/text.h"

#include <algorithm>
#include <filesystem>
#include <future>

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

/// Runs the preprocessor. The object is unnamed where that fails, or prints more than is kept.
SourceRecord preprocess(const std::string& source, const Words& command, const Toolkit& kit,
                        const Progress& progress)
{
    const ProcessOutcome text =
        runCompiler(
            extended(command, {"-E", "-dI", "-fpch-preprocess", "-fno-working-directory", source}),
            {}, progress)
            .value_or(ProcessOutcome{.stopped = true});
    SourceRecord record{
        .files = filesEnteredIn(text.out),
        .includeNames = includeNamesIn(text.out),
        .folders = {kit.compiler.systemFolders.begin(), kit.compiler.systemFolders.end()}};
    // What lies in the cache is named by its content, so it never changes.
    std::erase_if(record.files,
                  [&](const std::string& file) { return file.starts_with(kit.cache); });
    record.files.insert(source);
    for (const std::string& word : command) {
        if (word.starts_with("-I/") && !word.starts_with("-I" + kit.cache))
            record.folders.insert(word.substr(2));
    }
    if (text.succeeded() && text.out.size() < maxProcessOutput)
        record.object =
            formatted("{}/{}.o", kit.cache,
                      Digest().add(kit.preludeKey).add(kit.withoutOwnPaths(text.out)).text());
    return record;
}

std::set<std::string> usersHeaders(const SourceRecord& record, const std::string& source,
                                   const Toolkit& kit)
{
    std::set<std::string> headers = record.files;
    std::erase_if(headers, [&](const std::string& file) {
        return file == source || kit.compiler.ships(file);
    });
    return headers;
}

/// The preprocessor's output does not show what these ask for.
bool asksBeyondIncludes(const std::string& file)
{
    return containsAny(readFile(file).value_or(""),
                       {"__has_include", "__DATE__", "__TIME__", "__TIMESTAMP__"});
}

/// A run of the compiler that starts before it is known to be needed.
class Compilation
{
public:
    Compilation(Words command, std::string output)
        : m_output(std::move(output))
        , m_outcome(std::async(std::launch::async, [this, command = std::move(command)] {
            return runCompiler(command, m_output, m_own);
        }))
    {
    }
    Compilation(const Compilation&) = delete;
    Compilation& operator=(const Compilation&) = delete;
    ~Compilation()
    {
        if (!m_outcome.valid())
            return;
        m_own.cancel();
        m_outcome.wait();
        std::error_code error;
        std::filesystem::remove(m_output, error);
    }

    Result<ProcessOutcome> finish(const Progress& progress)
    {
        while (m_outcome.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) {
            if (progress.cancelled())
                m_own.cancel();
        }
        return m_outcome.get();
    }

private:
    std::string m_output;
    Progress m_own;
    std::future<Result<ProcessOutcome>> m_outcome;
};

} // namespace

CompiledSource compileSource(const std::string& source, const Words& command, const Toolkit& kit,
                             const Progress& progress)
{
    const std::string recordPath = formatted(
        "{}/{}.record", kit.cache, Digest().add(joined(command, "\n")).add(source).text());
    if (const std::optional<SourceRecord> known = SourceRecord::load(recordPath);
        known && useCached(known->object) && useCached(recordPath))
        return {source, known->object, usersHeaders(*known, source, kit)};

    const SourceRecord::Time start = SourceRecord::now();
    const std::string fresh = formatted("{}/{}.fresh", kit.cache, uniqueName());
    const Words compile = extended(command, {"-c", source});
    // An outdated record means an edit, so the object is most likely not in the cache.
    std::error_code error;
    std::optional<Compilation> early;
    if (std::filesystem::remove(recordPath, error))
        early.emplace(compile, fresh);
    const SourceRecord record = preprocess(source, command, kit, progress);
    CompiledSource result{source, record.object, usersHeaders(record, source, kit)};
    const auto remember = [&] {
        return !asksBeyondIncludes(source)
            && std::ranges::none_of(result.headers, asksBeyondIncludes)
            && record.storeIfUnchangedSince(start, recordPath);
    };
    if (!record.object.empty() && useCached(record.object)) {
        remember();
        return result;
    }

    const Result<ProcessOutcome> outcome =
        early ? early->finish(progress) : runCompiler(compile, fresh, progress);
    result.errors = failureOf(outcome, kit);
    if (!result.errors.empty()) {
        result.undeclaredNames = undeclaredNamesIn(outcome ? outcome->err : "");
        result.errors = unreadableHeader(result.headers).value_or(result.errors);
        result.object.clear();
        return result;
    }
    // A file that was saved meanwhile may not be what was compiled, so it must not name the object.
    if (!record.object.empty()
        && (remember()
            || (!early && preprocess(source, command, kit, progress).object == record.object)))
        std::filesystem::rename(fresh, record.object, error);
    if (isRegularFile(fresh))
        result.object = keepByContent(fresh, ".o", kit);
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
