#include "core/process.h"

#include "core/file_descriptor.h"
#include "core/files.h"
#include "core/text.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace opwright {
namespace {

struct OutputPipe
{
    FileDescriptor reading;
    FileDescriptor writing;

    bool open()
    {
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0)
            return false;
        reading = FileDescriptor(ends[0]);
        writing = FileDescriptor(ends[1]);
        return true;
    }

    void drainInto(std::string& text)
    {
        std::array<char, 65536> buffer; // NOLINT(*-member-init): read() fills it
        const ssize_t count = ::read(reading.get(), buffer.data(), buffer.size());
        if (count > 0 && text.size() < maxProcessOutput)
            text.append(buffer.data(), static_cast<std::size_t>(count));
        if (count == 0 || (count < 0 && errno != EINTR))
            reading.close();
    }
};

/// Starts the program as leader of a new process group. Returns an `errno` value.
int spawnGroup(pid_t& child, std::vector<std::string>& arguments, const std::string& folder, int in,
               int out, int err)
{
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (std::string& argument : arguments)
        argv.push_back(argument.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO);
    if (!folder.empty())
        ::posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = ::posix_spawnp(&child, argv[0], &actions, &attributes, argv.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    return error;
}

} // namespace

std::string environmentVariable(const char* name)
{
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::optional<std::string> findProgram(const std::string& name)
{
    const auto runnable = [](const std::string& path) {
        return ::access(path.c_str(), X_OK) == 0 && !isFolder(path);
    };
    if (name.find('/') != std::string::npos)
        return runnable(name) ? std::optional(name) : std::nullopt;
    const std::string searchPath = environmentVariable("PATH");
    for (const std::string_view folder : wordsOf(searchPath, ":")) {
        if (std::string path = formatted("{}/{}", folder, name); runnable(path))
            return path;
    }
    return std::nullopt;
}

Result<ProcessOutcome> runProcess(std::vector<std::string> arguments, const ProcessOptions& options)
{
    OutputPipe out;
    OutputPipe err;
    pid_t child = 0;
    const FileDescriptor in(::memfd_create("input", MFD_CLOEXEC));
    const bool fed = ::pwrite(in.get(), options.input.data(), options.input.size(), 0)
        == std::ssize(options.input);
    const int error = fed && out.open() && err.open()
        ? spawnGroup(child, arguments, options.folder, in.get(), out.writing.get(),
                     err.writing.get())
        : errno;
    if (error != 0)
        return ioError(Message::tr("cannot run {}: {}", arguments.front(), systemError(error)));
    out.writing.close();
    err.writing.close();

    ProcessOutcome outcome;
    const auto deadline = std::chrono::steady_clock::now() + options.timeLimit;
    int status = 0;
    while (out.reading || err.reading || ::waitpid(child, &status, WNOHANG) == 0) {
        if (options.progress.cancelled() || std::chrono::steady_clock::now() > deadline) {
            outcome.stopped = true;
            ::kill(-child, SIGKILL);
            ::waitpid(child, &status, 0);
            break;
        }
        std::array<pollfd, 2> watched{
            {{out.reading.get(), POLLIN, 0}, {err.reading.get(), POLLIN, 0}}};
        ::poll(watched.data(), watched.size(), out.reading || err.reading ? 20 : 1);
        if (watched[0].revents != 0)
            out.drainInto(outcome.out);
        if (watched[1].revents != 0)
            err.drainInto(outcome.err);
    }
    outcome.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    outcome.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return outcome;
}

} // namespace opwright
