#include "ini/tree_check.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/operator_files.h"
#include "core/text.h"
#include "core/walk.h"
#include "ini/changed_files.h"

#include <filesystem>
#include <set>

namespace opwright::ini {
namespace {

Walk filesAt(const std::string& path, const TreeOptions& options, const Progress& progress)
{
    if (options.changedOnly) {
        Result<std::vector<std::string>> changed = changedFiles(path, progress);
        return changed ? Walk{.files = std::move(*changed)} : Walk{.errors = {changed.error()}};
    }
    return isFolder(path) ? walkFolder(path, isIniName, progress) : Walk{.files = {path}};
}

void addToReport(Fixed checked, const TreeOptions& options, TreeReport& report)
{
    const File& file = checked.file;
    if (options.listOperators) {
        for (const Operator& op : file.operators)
            report.operators.push_back(
                {abridged(op.name), file.source->path(), file.lineOf(op.name)});
    }
    ++report.checked;
    report.fixesApplied += checked.applied;
    std::ranges::move(checked.diagnostics, std::back_inserter(report.diagnostics));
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
    const Result<SharedConfig> config = configs.forFile(path);
    if (!config)
        return Failure(config.error());
    Result<Fixed> fixed = checkAndFix(*source, *dialect, **config, options.fix);
    Result<> written;
    if (fixed && fixed->applied > 0)
        written = writeFile(path, fixed->file.source->bytes());
    // The findings are always those of the file on disk.
    if (!written)
        fixed = checkAndFix(*source, *dialect, **config, FixLevel::None);
    if (!fixed)
        return Failure(fixed.error());
    addToReport(std::move(*fixed), options, report);
    return written;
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
            std::error_code missing;
            const std::string target = std::filesystem::canonical(file, missing);
            if (seen.insert(missing ? absolutePath(file) : target).second)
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
