#include "core/files.h"

#include "core/file_descriptor.h"
#include "core/text.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>

namespace opwright {

std::string absolutePath(const std::string& path)
{
    std::error_code error;
    std::string result = std::filesystem::absolute(path, error).lexically_normal();
    if (result.size() > 1 && result.back() == '/')
        result.pop_back();
    return error ? path : result;
}

std::string_view fileNameOf(std::string_view path)
{
    return path.substr(path.rfind('/') + 1);
}

std::string_view folderOf(std::string_view path)
{
    const std::size_t slash = path.rfind('/');
    if (slash == std::string_view::npos || path == "/")
        return {};
    return path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string realPath(const std::string& path)
{
    std::error_code error;
    const std::string real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return absolutePath(error ? path : real);
}

bool isFolder(const std::string& path)
{
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

bool isRegularFile(const std::string& path)
{
    std::error_code error;
    return std::filesystem::is_regular_file(path, error);
}

std::vector<std::string> folderEntries(const std::string& folder)
{
    std::vector<std::string> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        paths.push_back(entry->path());
    std::ranges::sort(paths);
    return paths;
}

std::string systemError(int number)
{
    return std::generic_category().message(number);
}

Result<std::string> readFile(const std::string& path, std::size_t limit)
{
    const auto unreadable = [&] {
        return ioError(Message::tr("cannot read {}: {}", path, systemError(errno)));
    };
    const auto tooLarge = [&] {
        return inputError(
            Message::tr("{} is larger than the limit of {} bytes", path, withThousands(limit)));
    };

    const FileDescriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status = {};
    if (!file || ::fstat(file.get(), &status) != 0)
        return unreadable();
    if (static_cast<std::size_t>(status.st_size) > limit && S_ISREG(status.st_mode))
        return tooLarge();

    // A pipe reports no size, so the buffer grows until a read comes back empty.
    std::string bytes(static_cast<std::size_t>(status.st_size) + 1, '\0');
    std::size_t used = 0;
    for (;;) {
        const ssize_t count = ::read(file.get(), &bytes[used], bytes.size() - used);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return unreadable();
        used += static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        if (used > limit)
            return tooLarge();
        if (used == bytes.size())
            bytes.resize(used * 2 + 4096);
    }
    bytes.resize(used);
    return bytes;
}

Result<Source> readSource(const std::string& path, std::size_t limit)
{
    Result<std::string> bytes = readFile(path, limit);
    if (!bytes)
        return Failure(bytes.error());
    if (startsWithUtf16Bom(*bytes))
        return inputError(Message::tr("{} is UTF-16 text: save it as UTF-8", path));
    return makeSource(path, std::move(*bytes));
}

} // namespace opwright
