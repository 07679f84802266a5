#include "tree/changes.h"

#include "core/text.h"
#include "tree/git.h"

#include <filesystem>

namespace opwright::tree {
namespace {

/// Asks git about one file or folder.
class GitScope
{
public:
    GitScope(const std::string& path, const Progress& progress)
        : m_path(path)
        , m_isFolder(isFolder(path))
        , m_options{.folder = absolutePath(path), .progress = progress}
    {
        if (!m_isFolder)
            m_options.folder = std::string(folderOf(absolutePath(path)));
    }

    /// The records of the answer. Names in them are relative to the folder.
    Result<std::vector<std::string>> ask(std::vector<std::string> question) const
    {
        question.insert(question.begin() + 1, "-z");
        question.insert(question.begin(), "--literal-pathspecs");
        question.insert(question.end(), {"--", m_isFolder ? "." : std::string(fileNameOf(m_path))});
        const Result<std::string> answer = runGit(question, m_options);
        if (!answer)
            return ioError(Message::tr("git cannot tell what changed in {}: {}", m_path,
                                       answer.error().message));
        const std::vector<std::string_view> records = wordsOf(*answer, {"\0", 1});
        return std::vector<std::string>(records.begin(), records.end());
    }

    std::string pathOf(std::string_view name) const
    {
        return m_isFolder ? (std::filesystem::path(m_path) / name).string() : m_path;
    }

private:
    std::string m_path;
    bool m_isFolder;
    ProcessOptions m_options;
};

bool isRepository(const std::string& folder)
{
    std::error_code error;
    return !std::filesystem::is_symlink(folder, error)
        && std::filesystem::exists(folder + "/.git", error);
}

/// `recorded` is the commit that the repository around a submodule has for it.
Result<> addChanges(const std::string& path, const std::string& recorded, const Progress& progress,
                    std::set<std::string>& files)
{
    const GitScope git(path, progress);
    const auto onDisk = git.ask({"ls-files", "--modified", "--others", "--exclude-standard"});
    const auto index = onDisk ? git.ask({"ls-files", "--stage"}) : onDisk;
    if (!index)
        return Failure(index.error());
    std::vector<std::string> question = {"diff", "--cached", "--name-only", "--no-renames",
                                         "--relative"};
    auto staged = git.ask(question);
    if (!staged)
        return Failure(staged.error());
    // A shallow submodule may lack that commit.
    question.push_back(recorded);
    if (const auto moved = recorded.empty() ? staged : git.ask(question))
        staged->insert(staged->end(), moved->begin(), moved->end());
    staged->insert(staged->end(), onDisk->begin(), onDisk->end());

    std::map<std::string, std::string> inner;
    for (const std::string& name : *staged) {
        if (const std::string file = git.pathOf(name); !isFolder(file))
            files.insert(file);
        else
            inner.emplace(file.ends_with('/') ? file.substr(0, file.size() - 1) : file, "");
    }
    // "MODE OBJECT STAGE<tab>NAME", with this mode for a submodule.
    for (const std::string& record : *index) {
        if (record.starts_with("160000 "))
            inner[git.pathOf(record.substr(record.find('\t') + 1))] = split(record, ' ')[1];
    }
    for (const auto& [folder, commit] : inner) {
        if (!isRepository(folder) || absolutePath(folder) == absolutePath(path))
            continue;
        if (Result<> added = addChanges(folder, commit, progress, files); !added)
            return added;
    }
    return {};
}

} // namespace

Result<std::vector<std::string>> changedFiles(const std::string& path, const Progress& progress)
{
    std::set<std::string> files;
    return addChanges(path, {}, progress, files).map([&] {
        return std::vector(files.begin(), files.end());
    });
}

Result<std::vector<std::string>> stagedFiles(const std::string& path, const Progress& progress)
{
    const GitScope git(path, progress);
    // Outside a repository `diff` would print its usage; this says why.
    if (auto inside = git.ask({"ls-files", "--unmerged"}); !inside)
        return inside;
    Result<std::vector<std::string>> names = git.ask(
        {"diff", "--cached", "--name-only", "--no-renames", "--relative", "--ignore-submodules"});
    if (names) {
        for (std::string& name : *names)
            name = git.pathOf(name);
    }
    return names;
}

Result<> overlayStaged(Snapshot& snapshot, const std::string& path,
                       const std::function<bool(std::string_view)>& wanted,
                       const Progress& progress)
{
    const std::string repository = repositoryOf(realPath(path));
    const std::string top = repository.empty() ? path : repository;
    const GitScope git(top, progress);
    const auto records = git.ask(
        {"diff", "--raw", "--no-abbrev", "--no-renames", "--relative", "--ignore-submodules"});
    if (!records)
        return Failure(records.error());
    // In pairs: ":MODE MODE OBJECT OBJECT STATUS", the index's first, and then the name.
    for (std::size_t i = 0; i + 1 < records->size(); i += 2) {
        const std::vector<std::string_view> fields = split((*records)[i], ' ');
        const std::string file = git.pathOf((*records)[i + 1]);
        if (!fields[0].starts_with(":100") || !wanted(fileNameOf(file)))
            continue;
        Result<std::string> bytes =
            runGit({"cat-file", "blob", std::string(fields.at(2))},
                   {.folder = isFolder(top) ? top : std::string(folderOf(absolutePath(top))),
                    .progress = progress});
        if (!bytes)
            return Failure(bytes.error());
        if (bytes->size() >= maxProcessOutput)
            return inputError(Message::tr("{} is staged with more than the limit of {} bytes", file,
                                          withThousands(maxProcessOutput)));
        snapshot.overlay(makeSource(file, std::move(*bytes)));
    }
    return {};
}

} // namespace opwright::tree
