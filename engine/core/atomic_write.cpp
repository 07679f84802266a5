#include "core/atomic_write.h"

#include "core/file_descriptor.h"
#include "core/files.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <filesystem>
#include <list>

namespace opwright {
namespace {

Failure unwritable(const std::string& path, int number)
{
    return ioError(Message::tr("cannot write {}: {}", path, systemError(number)));
}

bool writeAll(const FileDescriptor& file, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.get(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR)
            return false;
        bytes.remove_prefix(count < 0 ? 0 : static_cast<std::size_t>(count));
    }
    return true;
}

/// Where a chain of links ends, whether or not a file is there yet.
std::filesystem::path linkTarget(std::filesystem::path path)
{
    constexpr int longestChain = 40;
    std::error_code error;
    for (int i = 0; i < longestChain && std::filesystem::is_symlink(path, error); ++i)
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    return path;
}

/// New content beside its target, removed again unless it is committed.
class StagedFile
{
public:
    StagedFile() = default;
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile()
    {
        if (!m_temporary.empty())
            ::unlink(m_temporary.c_str());
    }

    Result<> stage(const OutputFile& output)
    {
        struct stat status = {};
        const bool exists = ::stat(output.path.c_str(), &status) == 0;
        if (!exists && errno != ENOENT)
            return unwritable(output.path, errno);
        if (exists && !S_ISREG(status.st_mode)) {
            // A device or a pipe cannot be replaced, only written to.
            const FileDescriptor device(::open(output.path.c_str(), O_WRONLY | O_CLOEXEC));
            return device && writeAll(device, output.bytes) ? Result<>()
                                                            : unwritable(output.path, errno);
        }
        if (exists && ((status.st_mode & 0222U) == 0 || ::access(output.path.c_str(), W_OK) != 0))
            return ioError(Message::tr("cannot write {}: the file is read-only", output.path));

        m_target = linkTarget(output.path);
        FileDescriptor file = createTemporary();
        const bool setsMode = exists || output.mode;
        if (!file || !writeAll(file, output.bytes)
            || (setsMode
                && ::fchmod(file.get(), output.mode.value_or(status.st_mode & 07777U)) != 0)
            || !file.close())
            return unwritable(output.path, errno);
        return {};
    }

    Result<> commit()
    {
        if (!m_temporary.empty() && ::rename(m_temporary.c_str(), m_target.c_str()) != 0)
            return unwritable(m_target, errno);
        m_temporary.clear();
        return {};
    }

private:
    FileDescriptor createTemporary()
    {
        for (int attempt = 0;; ++attempt) {
            const std::string name =
                m_target.parent_path() / formatted(".opwright-{}-{}.tmp", ::getpid(), attempt);
            FileDescriptor file(
                ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
            if (file)
                m_temporary = name;
            if (file || errno != EEXIST)
                return file;
        }
    }

    std::filesystem::path m_target;
    std::string m_temporary;
};

} // namespace

Result<> writeFiles(std::span<const OutputFile> files)
{
    std::list<StagedFile> staged;
    for (const OutputFile& file : files) {
        if (Result<> done = staged.emplace_back().stage(file); !done)
            return done;
    }
    for (StagedFile& file : staged) {
        if (Result<> done = file.commit(); !done)
            return done;
    }
    return {};
}

Result<> writeFile(const std::string& path, std::string_view bytes)
{
    const OutputFile file{path, bytes, std::nullopt};
    return writeFiles({&file, 1});
}

Result<> requireApart(const std::string& output, const std::vector<std::string>& inputs)
{
    for (const std::string& input : inputs) {
        if (std::error_code absent; std::filesystem::equivalent(input, output, absent))
            return usageError(
                Message::tr("the output would replace the input {}; write to another file", input));
    }
    return {};
}

Result<> makeFolders(const std::string& path)
{
    std::error_code error;
    if (!path.empty())
        std::filesystem::create_directories(path, error);
    if (error)
        return ioError(Message::tr("cannot create the folder {}: {}", path, error.message()));
    return {};
}

} // namespace opwright
