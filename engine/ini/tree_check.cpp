#include "ini/tree_check.h"

#include "core/atomic_write.h"
#include "core/text.h"
#include "ini/resemblance.h"
#include "tree/changes.h"
#include "tree/names.h"
#include "tree/tree.h"

#include <set>

namespace opwright::ini {
namespace {

class TreeChecker
{
public:
    TreeChecker(const tree::Snapshot& snapshot, const TreeOptions& options)
        : m_snapshot(snapshot)
        , m_options(options)
        , m_configs(options.configPath, &snapshot)
    {
    }

    /// `named` are the paths that the user gave.
    TreeReport check(const std::vector<std::string>& files, const std::set<std::string>& named,
                     const Progress& progress) &&
    {
        std::set<std::string> seen;
        std::set<std::string> told;
        progress.begin(files.size());
        for (const std::string& file : files) {
            if (progress.cancelled())
                break;
            progress.advance();
            if (!seen.insert(realPath(file)).second)
                continue;
            // A broken configuration fails every file below it, and is told once.
            if (const Result<> done = checkOne(file, named.contains(file));
                !done && told.insert(done.error().message.text()).second)
                m_report.failures.push_back(done.error());
        }
        return std::move(m_report);
    }

private:
    /// UTF-16 too, so that such a file of another kind is skipped like any other.
    Result<Source> read(const std::string& path) const
    {
        if (Result<Source> source = m_snapshot.read(path))
            return source;
        return readFile(path).map(
            [&](std::string bytes) { return makeSource(path, std::move(bytes)); });
    }

    Result<> checkOne(const std::string& path, bool named)
    {
        const Result<Source> source = read(path);
        if (!source)
            return Failure(source.error());
        std::optional<Dialect> dialect =
            m_options.dialect ? m_options.dialect : detectDialect(**source);
        if (!dialect && named && mayBeOpInfo(**source))
            dialect = Dialect::Aicpu;
        if (!dialect) {
            ++m_report.skipped;
            if (named)
                m_report.skippedThoughNamed.push_back(path);
            return {};
        }
        const Result<SharedConfig> config = m_configs.forFile(path);
        if (!config)
            return Failure(config.error());
        Result<Fixed> fixed = checkAndFix(*source, *dialect, **config,
                                          m_options.stagedOnly ? FixLevel::None : m_options.fix);
        Result<> written;
        if (fixed && fixed->applied > 0)
            written = writeFile(path, fixed->file.source->bytes());
        // The findings are always those of the file on disk.
        if (!written)
            fixed = checkAndFix(*source, *dialect, **config, FixLevel::None);
        if (!fixed)
            return Failure(fixed.error());
        add(std::move(*fixed));
        return written;
    }

    void add(Fixed checked)
    {
        const File& file = checked.file;
        if (m_options.listOperators) {
            for (const Operator& op : file.operators)
                m_report.operators.push_back(
                    {abridged(op.name), file.source->path(), file.lineOf(op.name)});
        }
        ++m_report.checked;
        m_report.fixesApplied += checked.applied;
        std::ranges::move(checked.diagnostics, std::back_inserter(m_report.diagnostics));
    }

    const tree::Snapshot& m_snapshot;
    const TreeOptions& m_options;
    ConfigFinder m_configs;
    TreeReport m_report;
};

bool isIniOrSettings(std::string_view name)
{
    return tree::isIniName(name) || name == tree::settingsFileName
        || name == tree::iniSettingsFileName;
}

/// The ini files that git names at `path`. Staged text goes into `snapshot`.
Result<std::vector<std::string>> iniFilesByGit(const std::string& path, bool staged,
                                               tree::Snapshot& snapshot, const Progress& progress)
{
    Result<std::vector<std::string>> files =
        staged ? tree::stagedFiles(path, progress) : tree::changedFiles(path, progress);
    if (!files)
        return files;
    std::erase_if(*files, [](const std::string& file) { return !tree::isIniName(file); });
    if (staged && !files->empty()) {
        if (const Result<> laid = tree::overlayStaged(snapshot, path, isIniOrSettings, progress);
            !laid)
            return Failure(laid.error());
    }
    std::erase_if(*files, [&](const std::string& file) {
        return !isRegularFile(file) && !snapshot.read(file);
    });
    return files;
}

} // namespace

TreeReport checkPaths(const std::vector<std::string>& paths, const TreeOptions& options,
                      const Progress& progress)
{
    tree::Snapshot snapshot;
    std::vector<std::string> files;
    std::vector<Error> failures;
    for (const std::string& path : paths) {
        if (options.changedOnly || options.stagedOnly) {
            if (auto found = iniFilesByGit(path, options.stagedOnly, snapshot, progress))
                std::ranges::move(*found, std::back_inserter(files));
            else
                failures.push_back(found.error());
        } else if (isFolder(path)) {
            const tree::Tree tree = tree::walk(path, progress);
            std::ranges::copy(tree.filesNamed(tree::isIniName), std::back_inserter(files));
            std::ranges::copy(tree.errors, std::back_inserter(failures));
        } else {
            files.push_back(path);
        }
    }
    TreeReport report =
        TreeChecker(snapshot, options).check(files, {paths.begin(), paths.end()}, progress);
    report.failures.insert(report.failures.begin(), failures.begin(), failures.end());
    return report;
}

TreeReport checkFiles(const std::vector<std::string>& files, const tree::Snapshot& snapshot,
                      const TreeOptions& options, const Progress& progress)
{
    return TreeChecker(snapshot, options).check(files, {}, progress);
}

} // namespace opwright::ini
