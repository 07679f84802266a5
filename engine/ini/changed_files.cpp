#include "ini/changed_files.h"

#include "core/files.h"
#include "core/operator_files.h"
#include "core/process.h"
#include "core/text.h"

#include <filesystem>
#include <set>

namespace opwright::ini {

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
            return ioError(Message::tr("git cannot tell what changed in {}: {}", path,
                                       abridged(trimmed(git->err))));
        for (const std::string_view name : split(git->out, '\0')) {
            if (std::error_code error;
                isIniName(name) && std::filesystem::exists(base / name, error))
                files.insert(folder ? (std::filesystem::path(path) / name).string() : path);
        }
    }
    return std::vector(files.begin(), files.end());
}

} // namespace opwright::ini
