#include "tree/git.h"

#include "core/files.h"
#include "core/text.h"

#include <unistd.h>

#include <unordered_set>

namespace opwright::tree {
namespace {

std::string askGit(const std::vector<std::string>& question, const ProcessOptions& options)
{
    // A hook's variables name its own repository, which need not be this one. And a repository's
    // settings must not start a program of their choice.
    std::vector<std::string> command = {
        "env", "-uGIT_DIR", "-uGIT_WORK_TREE",     "-uGIT_INDEX_FILE",
        "git", "-c",        "core.fsmonitor=false"};
    command.insert(command.end(), question.begin(), question.end());
    const Result<ProcessOutcome> outcome = runProcess(std::move(command), options);
    return outcome && outcome->succeeded() ? outcome->out : std::string();
}

} // namespace

std::string repositoryOf(std::string_view path)
{
    while (!path.empty() && ::access(formatted("{}/.git", path).c_str(), F_OK) != 0)
        path = folderOf(path);
    return std::string(path);
}

std::set<std::string> ignoredByGit(const std::string& folder, std::span<const std::string> paths,
                                   const Progress& progress)
{
    // Neither question makes git walk the folder. Left to itself, check-ignore would search the
    // whole index for each path.
    ProcessOptions options{.folder = folder, .progress = progress};
    const std::string index = askGit({"ls-files", "-z"}, options);
    const std::vector<std::string_view> names = split(index, '\0');
    const std::unordered_set<std::string_view> tracked(names.begin(), names.end());
    for (const std::string& path : paths) {
        if (!tracked.contains(path))
            options.input.append("./").append(path).push_back('\0');
    }
    std::set<std::string> ignored;
    if (options.input.empty())
        return ignored;
    const std::string answer = askGit({"check-ignore", "--no-index", "--stdin", "-z"}, options);
    for (const std::string_view path : split(answer, '\0')) {
        if (path.starts_with("./"))
            ignored.emplace(path.substr(2));
    }
    return ignored;
}

} // namespace opwright::tree
