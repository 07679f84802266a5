#include "build/build.h"

#include "build/cache.h"
#include "build/compiler_output.h"
#include "build/make_rule.h"
#include "build/toolkit.h"
#include "core/files.h"
#include "core/text.h"

#include <unistd.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <future>
#include <set>
#include <thread>

namespace opwright::build {
namespace {

namespace fs = std::filesystem;

/// How often shared sources of the tree may lead on to further ones.
constexpr int maxLinkAttempts = 4;

struct CompiledSource
{
    std::string source;
    std::string object;
    std::vector<std::string> files;
    Diagnostics errors;
};

Diagnostics failureOf(const Result<ProcessOutcome>& outcome, const Toolkit& kit)
{
    if (!outcome)
        return {{.rule = std::string(cannotBuildRule), .message = outcome.error().message}};
    return outcome->succeeded() ? Diagnostics() : compilerErrors(*outcome, kit.folder);
}

std::vector<std::string> filesInRule(const std::string& rulePath, const Toolkit& kit)
{
    std::vector<std::string> files = prerequisitesIn(readFile(rulePath).value_or(""));
    std::erase_if(files, [&](const std::string& file) { return file.starts_with(kit.folder); });
    return files;
}

/// Of a header in UTF-16, a compiler says only that it has stray bytes.
std::optional<Diagnostics> unreadableHeader(const std::vector<std::string>& files)
{
    for (const std::string& file : files) {
        if (startsWithUtf16Bom(readFile(file).value_or("")))
            return Diagnostics{
                {.rule = "compile-error", .message = readSource(file).error().message}};
    }
    return std::nullopt;
}

std::string objectPath(Digest digest, const std::vector<std::string>& files, const Toolkit& kit)
{
    for (const std::string& file : files)
        digest.add(file).add(readFile(file).value_or(""));
    return formatted("{}/{}.o", kit.cache, digest.text());
}

/// The cache remembers which files a command read last time, and an object by their contents.
CompiledSource compileSource(const std::string& source, const Sources& sources, const Toolkit& kit,
                             const Progress& progress)
{
    std::vector<std::string> command = kit.compileCommand(source, sources.includeFolders);
    Digest digest;
    digest.add(joined(command, "\n"));
    const std::string rule = formatted("{}/{}.d", kit.cache, digest.text());
    CompiledSource result{.source = source, .files = filesInRule(rule, kit)};
    result.object = objectPath(digest, result.files, kit);
    if (useCached(rule) && useCached(result.object))
        return result;

    const std::string fresh = formatted("{}.{}", rule, ::gettid());
    const fs::file_time_type started = fs::file_time_type::clock::now();
    command.insert(command.end(), {"-MMD", "-MT", "object", "-MF", fresh});
    result.errors = failureOf(runCompiler(std::move(command), fresh + ".o", progress), kit);
    std::error_code error;
    fs::rename(fresh, rule, error);
    result.files = filesInRule(rule, kit);
    if (!result.errors.empty()) {
        result.errors = unreadableHeader(result.files).value_or(result.errors);
        return result;
    }

    result.object = objectPath(digest, result.files, kit);
    // A file that was saved meanwhile may not be what was compiled, so it must not name the object.
    const fs::file_time_type now = fs::file_time_type::clock::now();
    if (std::ranges::any_of(result.files, [&](const std::string& file) {
            const fs::file_time_type saved = fs::last_write_time(file, error);
            return saved > started && saved <= now;
        }))
        result.object = formatted("{}.{}.o", fresh, started.time_since_epoch().count());
    fs::rename(fresh + ".o", result.object, error);
    return result;
}

class Builder
{
public:
    Builder(const Sources& sources, Toolkit kit, Progress progress)
        : m_sources(sources)
        , m_kit(std::move(kit))
        , m_progress(std::move(progress))
    {
    }

    Build run()
    {
        Build build{.includeFolders = m_sources.includeFolders, .errors = compile(m_sources.files)};
        Diagnostics spareErrors;
        for (int attempt = 1; build.errors.empty(); ++attempt) {
            build.errors = link(build.program);
            const std::vector<std::string> more =
                build.errors.empty() ? std::vector<std::string>() : untriedSources();
            if (more.empty() || attempt == maxLinkAttempts)
                break;
            const Diagnostics errors = compile(more);
            spareErrors.insert(spareErrors.end(), errors.begin(), errors.end());
            build.errors.clear();
        }
        // A spare that does not compile is then the likely cause.
        if (!build.errors.empty())
            build.errors.insert(build.errors.begin(), spareErrors.begin(), spareErrors.end());
        build.leftOut = m_leftOut;
        build.files.assign(m_files.begin(), m_files.end());
        std::ranges::stable_partition(build.files, [this](const std::string& file) {
            return file == m_sources.files.front();
        });
        return build;
    }

private:
    /// Side by side. After an error it starts no more, since they would mostly repeat it.
    Diagnostics compile(const std::vector<std::string>& sources)
    {
        Diagnostics errors;
        std::deque<std::future<CompiledSource>> running;
        const auto finishOldest = [&] {
            const CompiledSource done = running.front().get();
            running.pop_front();
            for (const std::string& file : done.files)
                m_files.insert(absolutePath(file));
            if (done.errors.empty())
                m_objects.push_back(done.object);
            else if (!leaveOut(done) && errors.empty())
                errors = done.errors;
        };
        for (const std::string& source : sources) {
            if (running.size() >= std::max(1U, std::thread::hardware_concurrency()))
                finishOldest();
            m_files.insert(source);
            if (errors.empty())
                running.push_back(std::async(std::launch::async, compileSource, source, m_sources,
                                             m_kit, m_progress));
        }
        while (!running.empty())
            finishOldest();
        return errors;
    }

    /// An operator that needs the SDK must not keep its neighbours in one `op_host` from running.
    bool leaveOut(const CompiledSource& failed)
    {
        const Diagnostic& cause = failed.errors.front();
        if (cause.rule != "needs-sdk" || m_leftOut.size() + 1 >= m_sources.wholeOperators.size()
            || std::ranges::count(m_sources.wholeOperators, failed.source) == 0)
            return false;
        m_leftOut.emplace(failed.source, cause);
        return true;
    }

    Diagnostics link(std::string& program) const
    {
        const std::vector<std::string> command = m_kit.linkCommand(m_objects);
        const std::string path =
            formatted("{}/{}.run", m_kit.cache, Digest().add(joined(command, "\n")).text());
        Diagnostics errors = useCached(path)
            ? Diagnostics()
            : failureOf(runCompiler(command, path, m_progress), m_kit);
        program = errors.empty() ? path : "";
        return errors;
    }

    /// The source beside each included header, or failing any, the operator's spares.
    std::vector<std::string> untriedSources() const
    {
        std::set<std::string> sources;
        for (const std::string& file : m_files) {
            const std::string sibling = fs::path(file).replace_extension(".cpp");
            if (!m_files.contains(sibling) && sibling.find("/op_kernel/") == sibling.npos
                && ::access(sibling.c_str(), R_OK) == 0)
                sources.insert(sibling);
        }
        if (sources.empty())
            std::ranges::copy_if(
                m_sources.spares, std::inserter(sources, sources.end()),
                [&](const std::string& spare) { return !m_files.contains(spare); });
        return {sources.begin(), sources.end()};
    }

    const Sources& m_sources;
    Toolkit m_kit;
    Progress m_progress;
    std::vector<std::string> m_objects;
    std::set<std::string> m_files;
    std::map<std::string, Diagnostic> m_leftOut;
};

} // namespace

Diagnostics Build::warnings() const
{
    Diagnostics all;
    for (const auto& [source, cause] : leftOut) {
        Diagnostic& warning = all.emplace_back(cause);
        warning.severity = Severity::Warning;
        warning.message = Message::tr("{} is left out: {}", fileNameOf(source), cause.message);
    }
    return all;
}

Result<Build> buildOperator(const Sources& sources, const Progress& progress)
{
    Result<Build> build = prepareToolkit(progress).map(
        [&](const Toolkit& kit) { return Builder(sources, kit, progress).run(); });
    if (build && !build->errors.empty() && build->errors.front().rule == cannotBuildRule)
        return ioError(build->errors.front().message);
    return build;
}

} // namespace opwright::build
