#include "check/selection.h"

#include "core/text.h"
#include "tree/changes.h"
#include "tree/git.h"
#include "tree/names.h"
#include "tree/project_settings.h"

#include <algorithm>
#include <map>
#include <set>

namespace opwright::check {
namespace {

using Scope = PathOptions::Scope;

bool isSettingsName(std::string_view name)
{
    return name == tree::settingsFileName || name == tree::iniSettingsFileName;
}

bool mayBeRead(std::string_view name)
{
    return tree::isIniName(name) || tree::isHeaderName(name) || tree::isSourceName(name)
        || name.ends_with("_binary.json") || isSettingsName(name);
}

/// A deleted file may have taken its folders with it.
std::string nearestFolder(std::string_view file)
{
    std::string folder(folderOf(file));
    while (!folder.empty() && !isFolder(folder))
        folder = std::string(folderOf(folder));
    return folder;
}

class Selector
{
public:
    Selector(Scope scope, const Progress& progress)
        : m_scope(scope)
        , m_progress(progress)
    {
    }

    void add(const std::string& path)
    {
        if (!isFolder(path) && !isRegularFile(path))
            m_selection.failures.push_back(
                {Error::Kind::Io, Message::tr("{} is neither a file nor a folder", path)});
        else if (m_scope != Scope::All)
            addChanges(absolutePath(path));
        else if (isFolder(path))
            addFolder(tree::operatorFolderOf(path));
        else
            addFile(absolutePath(path));
    }

    Selection finish() &&
    {
        for (auto& [folder, target] : m_operators) {
            std::ranges::sort(target.files, {}, [](const tree::OperatorFile& file) {
                return std::tie(file.part, file.path);
            });
            m_selection.operators.push_back(std::move(target));
        }
        return std::move(m_selection);
    }

private:
    void addChanges(const std::string& path)
    {
        const std::string asked = isFolder(path) ? tree::operatorFolderOf(path) : path;
        Result<std::vector<std::string>> files = m_scope == Scope::Staged
            ? tree::stagedFiles(asked, m_progress)
            : tree::changedFiles(asked, m_progress);
        if (files && m_scope == Scope::Staged && !files->empty()
            && m_overlaid.insert(tree::repositoryOf(realPath(path))).second)
            files = tree::overlayStaged(m_selection.snapshot, path, mayBeRead, m_progress)
                        .and_then([&] { return files; });
        if (!files) {
            m_selection.failures.push_back(files.error());
            return;
        }
        for (const std::string& file : *files) {
            if (mayBeRead(fileNameOf(file)))
                addFile(absolutePath(file));
        }
    }

    void addFile(const std::string& path)
    {
        const std::string around = nearestFolder(path);
        const auto [known, isNew] = m_owners.try_emplace(around);
        if (isNew)
            known->second = tree::findOperatorFolder(around);
        const std::optional<std::string>& owner = known->second;
        const std::string folder = owner.value_or(around);
        if (owner || isSettingsName(fileNameOf(path)))
            addFolder(folder);
        if (owner && m_scope == Scope::Staged)
            return;
        // A file that is named is checked even where a walk leaves it out.
        const tree::Part part =
            tree::isIniName(path) ? tree::Part::OpInfo : tree::partOf(path, folder);
        if (part != tree::Part::Other && exists(path))
            merge({.folder = folder, .files = {{part, path}}, .loose = !owner});
    }

    bool exists(const std::string& path) const
    {
        if (m_scope != Scope::Staged)
            return isRegularFile(path);
        const std::string folder = nearestFolder(path);
        return !indexOf(folder, path.substr(folder.size() + 1)).files.empty();
    }

    void addFolder(const std::string& folder)
    {
        if (!m_walked.insert(folder).second)
            return;
        const tree::Tree files =
            m_scope == Scope::Staged ? indexOf(folder, ".") : tree::walk(folder, m_progress);
        std::ranges::copy(files.errors, std::back_inserter(m_selection.failures));
        for (tree::Operator& target : tree::operatorsOf(files, m_progress))
            merge(std::move(target));
    }

    /// The files that git's index has at `inner`, below `folder`.
    tree::Tree indexOf(const std::string& folder, const std::string& inner) const
    {
        tree::Tree index{.root = folder};
        const Result<std::string> names =
            tree::runGit({"--literal-pathspecs", "ls-files", "-z", "--", inner},
                         {.folder = folder, .progress = m_progress});
        if (!names) {
            index.errors.push_back(names.error());
            return index;
        }
        for (const std::string_view name : wordsOf(*names, {"\0", 1}))
            index.files.push_back(formatted("{}/{}", folder, name));
        return index;
    }

    void merge(tree::Operator target)
    {
        const auto [entry, isNew] = m_operators.try_emplace(realPath(target.folder));
        tree::Operator& known = entry->second;
        if (isNew) {
            known = std::move(target);
            return;
        }
        for (const tree::OperatorFile& file : target.files) {
            const std::string path = known.folder + file.path.substr(target.folder.size());
            const auto same = std::ranges::find(known.files, path, &tree::OperatorFile::path);
            if (same == known.files.end())
                known.files.push_back({file.part, path});
            else if (file.part == tree::Part::OpInfo)
                same->part = file.part;
        }
    }

    Scope m_scope;
    const Progress& m_progress;
    Selection m_selection;
    /// By real path.
    std::map<std::string, tree::Operator> m_operators;
    /// By folder, that of the operator around it.
    std::map<std::string, std::optional<std::string>> m_owners;
    std::set<std::string> m_walked;
    std::set<std::string> m_overlaid;
};

} // namespace

Selection selectOperators(const std::vector<std::string>& paths, PathOptions::Scope scope,
                          const Progress& progress)
{
    Selector selector(scope, progress);
    for (const std::string& path : paths)
        selector.add(path);
    return std::move(selector).finish();
}

} // namespace opwright::check
