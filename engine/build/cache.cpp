#include "build/cache.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "core/process.h"

#define XXH_INLINE_ALL
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <filesystem>
#include <fstream>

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

std::string uniqueName()
{
    return formatted("{}-{}", ::gettid(),
                     std::chrono::system_clock::now().time_since_epoch().count());
}

std::string textFolder(const std::map<std::string, std::string>& files, const std::string& cache)
{
    Digest digest;
    for (const auto& [name, text] : files)
        digest.add(name).add(text);
    return formatted("{}/text-{}", cache, digest.text());
}

Result<> writeTextFolder(const std::string& folder, const std::map<std::string, std::string>& files)
{
    if (useCached(folder))
        return {};

    const std::string partial = formatted("{}.{}.partial", folder, uniqueName());
    Result<> state = makeFolders(partial);
    for (const auto& [name, text] : files) {
        const std::string path = formatted("{}/{}", partial, name);
        if (state)
            state = makeFolders(std::string(folderOf(path)));
        if (state && !(std::ofstream(path, std::ios::binary) << text).flush())
            state = ioError(Message::tr("cannot write {}: {}", path, systemError(errno)));
    }
    // If another process was faster, its folder is as good.
    std::error_code ignored;
    if (state)
        fs::rename(partial, folder, ignored);
    fs::remove_all(partial, ignored);
    return state;
}

Digest& Digest::add(std::string_view bytes)
{
    const XXH128_hash_t part = XXH3_128bits(bytes.data(), bytes.size());
    const std::array<std::uint64_t, 4> both{m_value[0], m_value[1], part.low64, part.high64};
    const XXH128_hash_t whole = XXH3_128bits(both.data(), sizeof both);
    m_value = {whole.low64, whole.high64};
    return *this;
}

Digest& Digest::addStamp(const std::string& path)
{
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0)
        return add({});
    return add(
        formatted("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec));
}

std::string Digest::text() const
{
    return formatted("{:016x}{:016x}", m_value[0], m_value[1]);
}

} // namespace opwright::build
