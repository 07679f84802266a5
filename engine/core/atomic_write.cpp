#include "core/atomic_write.h"

#include "core/file_descriptor.h"
#include "core/files.h"
#include "core/text.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#include <algorithm>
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

/// Gives `file` the extended attributes of `path`, among them its access control list.
bool copyAttributes(const std::string& path, const FileDescriptor& file)
{
    const auto fetch = [](const auto& call) -> std::optional<std::string> {
        std::string bytes(std::max<ssize_t>(call(nullptr, 0), 0), '\0');
        return call(bytes.data(), bytes.size()) == std::ssize(bytes) ? std::optional(bytes)
                                                                     : std::nullopt;
    };
    const auto names =
        fetch([&](char* to, std::size_t n) { return ::listxattr(path.c_str(), to, n); });
    if (!names)
        return errno == ENOTSUP;
    return std::ranges::all_of(wordsOf(*names, {"\0", 1}), [&](std::string_view name) {
        const auto value = fetch(
            [&](char* to, std::size_t n) { return ::getxattr(path.c_str(), name.data(), to, n); });
        return value && ::fsetxattr(file.get(), name.data(), value->data(), value->size(), 0) == 0;
    });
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
        m_output = &output;
        FileDescriptor file = createTemporary(exists ? 0600 : 0666);
        if (!file || !writeAll(file, output.bytes))
            return unwritable(output.path, errno);
        // A new file can stand for the old one only if nothing but the content tells them apart.
        const bool replaces = !exists
            || (status.st_nlink == 1 && ::fchown(file.get(), status.st_uid, status.st_gid) == 0
                && copyAttributes(m_target, file));
        const bool staged = replaces ? (!exists && !output.mode)
                || ::fchmod(file.get(), output.mode.value_or(status.st_mode & 07777U)) == 0
                                     : ::fsync(file.get()) == 0 && openInPlace();
        return staged && file.close() ? Result<>() : unwritable(output.path, errno);
    }

    Result<> commit()
    {
        if (m_inPlace)
            return overwrite();
        if (!m_temporary.empty() && ::rename(m_temporary.c_str(), m_target.c_str()) != 0)
            return unwritable(m_target, errno);
        m_temporary.clear();
        return {};
    }

private:
    FileDescriptor createTemporary(mode_t mode)
    {
        for (int attempt = 0;; ++attempt) {
            const std::string name =
                m_target.parent_path() / formatted(".opwright-{}-{}.tmp", ::getpid(), attempt);
            FileDescriptor file(
                ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
            if (file)
                m_temporary = name;
            if (file || errno != EEXIST)
                return file;
        }
    }

    /// Reserves the room first, so that a full disk shows before a byte has changed.
    bool openInPlace()
    {
        m_inPlace = FileDescriptor(::open(m_target.c_str(), O_WRONLY | O_CLOEXEC));
        const off_t size = std::ssize(m_output->bytes);
        return m_inPlace
            && (size == 0 || ::fallocate(m_inPlace.get(), FALLOC_FL_KEEP_SIZE, 0, size) == 0
                || errno == EOPNOTSUPP);
    }

    /// The staged copy is on disk in full meanwhile, and stays if this fails.
    Result<> overwrite()
    {
        if (!writeAll(m_inPlace, m_output->bytes)
            || ::ftruncate(m_inPlace.get(), std::ssize(m_output->bytes)) != 0
            || ::fsync(m_inPlace.get()) != 0) {
            const std::string cause = systemError(errno);
            return ioError(Message::tr("cannot write {}: {}; its new content is kept in {}",
                                       m_output->path, cause, std::exchange(m_temporary, {})));
        }
        // Only a file's owner may change its mode.
        if (m_output->mode)
            std::ignore = ::fchmod(m_inPlace.get(), *m_output->mode);
        return {};
    }

    const OutputFile* m_output = nullptr;
    FileDescriptor m_inPlace;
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
