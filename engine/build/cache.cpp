#include "build/cache.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"

#include <filesystem>

namespace opwright::build {
namespace {

namespace fs = std::filesystem;

bool olderThan(const fs::path& path, std::chrono::days age)
{
    std::error_code error;
    const fs::file_time_type used = fs::last_write_time(path, error);
    return error || used + age < fs::file_time_type::clock::now();
}

void prune(const fs::path& cache)
{
    const fs::path stamp = cache / "pruned";
    if (!olderThan(stamp, std::chrono::days(1)) || !writeFile(stamp, ""))
        return;
    for (const std::string& entry : folderEntries(cache)) {
        std::error_code ignored;
        if (olderThan(entry, cacheLifetime))
            fs::remove_all(entry, ignored);
    }
}

} // namespace

Result<std::string> openCache()
{
    std::string folder = environmentVariable("OPWRIGHT_CACHE");
    if (folder.empty() && !environmentVariable("XDG_CACHE_HOME").empty())
        folder = environmentVariable("XDG_CACHE_HOME") + "/opwright";
    if (folder.empty() && !environmentVariable("HOME").empty())
        folder = environmentVariable("HOME") + "/.cache/opwright";
    if (folder.empty())
        return ioError(Message::tr("there is no folder to keep builds in; set OPWRIGHT_CACHE"));
    folder = absolutePath(folder + "/operators");
    return makeFolders(folder).map([&] {
        prune(folder);
        return folder;
    });
}

bool useCached(const std::string& path)
{
    std::error_code error;
    fs::last_write_time(path, fs::file_time_type::clock::now(), error);
    return !error;
}

Digest& Digest::add(std::string_view bytes)
{
    const std::hash<std::string_view> hash;
    m_value = hash(formatted("{} {} {}", m_value, bytes.size(), hash(bytes)));
    return *this;
}

std::string Digest::text() const
{
    return formatted("{:016x}", m_value);
}

} // namespace opwright::build
