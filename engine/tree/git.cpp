#include "tree/git.h"

#include "core/files.h"
#include "core/text.h"

#include <unistd.h>

#include <filesystem>
#include <unordered_set>

namespace opwright::tree {
namespace {

/// The program and its settings, for a question about `folder`.
std::vector<std::string> gitCommand(const std::string& folder)
{
    std::vector<std::string> command = {"env"};
    // A hook's variables hold for the top of its own repository, and git finds any other by itself.
    // Only the index must be kept, since `git commit -a` commits from one of its own.
    if (const std::string repository = repositoryOf(realPath(folder)); !repository.empty()) {
        command.insert(command.end(), {"-uGIT_DIR", "-uGIT_WORK_TREE", "-uGIT_INDEX_FILE"});
        const std::string index = environmentVariable("GIT_INDEX_FILE");
        if (!index.empty() && repository == repositoryOf(realPath(".")))
            command.push_back("GIT_INDEX_FILE="
                              + (std::filesystem::path(repository) / index).string());
    }
    // A repository's settings must not start a program of their choice.
    command.insert(command.end(), {"git", "-c", "core.fsmonitor=false"});
    return command;
}

std::string askGit(const std::vector<std::string>& question, const ProcessOptions& options)
{
    return runGit(question, options).value_or("");
}

} // namespace

Result<std::string> runGit(const std::vector<std::string>& question, const ProcessOptions& options)
{
    std::vector<std::string> command = gitCommand(options.folder);
    command.insert(command.end(), question.begin(), question.end());
    Result<ProcessOutcome> outcome = runProcess(std::move(command), options);
    if (!outcome)
        return Failure(outcome.error());
    if (!outcome->succeeded())
        return ioError(Message::verbatim(abridged(trimmed(outcome->err))));
    return std::move(outcome->out);
}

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
