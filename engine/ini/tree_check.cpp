#include "ini/tree_check.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"
#include "core/text.h"
#include "core/walk.h"
#include "ini/reader.h"

#include <filesystem>
#include <set>

namespace opwright::ini {
namespace {

bool isIniName(std::string_view name)
{
    return lowered(name).ends_with(".ini");
}

/// The files at or below `path` that differ from the last commit, in the index or on disk.
Result<std::vector<std::string>> changedFiles(const std::string& path, const Progress& progress)
{
    const std::filesystem::path whole = absolutePath(path);
    const bool folder = isFolder(path);
    const std::filesystem::path base = folder ? whole : whole.parent_path();
    const std::vector<std::vector<std::string>> questions = {
        {"ls-files", "-z", "--modified", "--others", "--exclude-standard"},
        {"diff", "-z", "--cached", "--name-only", "--relative"}};
    std::set<std::string> files;
    for (std::vector<std::string> command : questions) {
        // A repository's own settings must not start a program of their choice.
        command.insert(command.begin(),
                       {"git", "-c", "core.fsmonitor=false", "--literal-pathspecs"});
        command.insert(command.end(), {"--", folder ? "." : whole.filename().string()});
        const Result<ProcessOutcome> git =
            runProcess(command, {.folder = base, .progress = progress});
        if (!git)
            return Failure(git.error());
        if (!git->succeeded())
            return ioError(
                Message::tr("git cannot tell what changed in {}: {}", path, abridged(git->err)));
        for (const std::string_view name : split(git->out, '\0')) {
            if (std::error_code error;
                isIniName(name) && std::filesystem::exists(base / name, error))
                files.insert(folder ? (std::filesystem::path(path) / name).string() : path);
        }
    }
    return std::vector(files.begin(), files.end());
}

Walk filesAt(const std::string& path, const TreeOptions& options, const Progress& progress)
{
    if (options.changedOnly) {
        Result<std::vector<std::string>> changed = changedFiles(path, progress);
        return changed ? Walk{.files = std::move(*changed)} : Walk{.errors = {changed.error()}};
    }
    return isFolder(path) ? walkFolder(path, isIniName, progress) : Walk{.files = {path}};
}

void listOperators(const Source& source, Dialect dialect, std::vector<OperatorPlace>& places)
{
    if (const Result<File> file = readIni(source, dialect)) {
        for (const Operator& op : file->operators)
            places.push_back({abridged(op.name), source->path(), file->lineOf(op.name)});
    }
}

Result<> checkOnePath(const std::string& path, const TreeOptions& options, ConfigFinder& configs,
                      TreeReport& report)
{
    const Result<Source> source = readSource(path);
    if (!source)
        return Failure(source.error());
    const std::optional<Dialect> dialect =
        options.dialect ? options.dialect : detectDialect(**source);
    if (!dialect) {
        ++report.skipped;
        return {};
    }
    Result<Fixed> fixed = configs.forFile(path).and_then([&](const SharedConfig& config) {
        return checkAndFix(*source, *dialect, *config, options.fix);
    });
    if (!fixed)
        return Failure(fixed.error());
    if (fixed->applied > 0) {
        if (Result<> written = writeFile(path, fixed->source->bytes()); !written)
            return written;
    }
    if (options.listOperators)
        listOperators(fixed->source, *dialect, report.operators);
    ++report.checked;
    report.fixesApplied += fixed->applied;
    std::ranges::move(fixed->diagnostics, std::back_inserter(report.diagnostics));
    return {};
}

} // namespace

TreeReport checkPaths(const std::vector<std::string>& paths, const TreeOptions& options,
                      const Progress& progress)
{
    TreeReport report;
    std::vector<std::string> files;
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        Walk walk = filesAt(path, options, progress);
        std::ranges::move(walk.errors, std::back_inserter(report.failures));
        for (std::string& file : walk.files) {
            if (seen.insert(absolutePath(file)).second)
                files.push_back(std::move(file));
        }
    }
    ConfigFinder configs(options.configPath);
    std::set<std::string> told;
    progress.begin(files.size());
    for (const std::string& file : files) {
        if (progress.cancelled())
            break;
        // A broken configuration fails every file below it, and is told once.
        if (const Result<> done = checkOnePath(file, options, configs, report);
            !done && told.insert(done.error().message.text()).second)
            report.failures.push_back(done.error());
        progress.advance();
    }
    return report;
}

} // namespace opwright::ini
