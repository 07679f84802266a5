#include "cpp/file_cache.h"

#include "core/files.h"

namespace opwright::cpp {
namespace {

Result<SharedFile> loadFile(const std::string& path)
{
    if (!isRegularFile(path))
        return nullptr;
    return readSource(path, maxSourceBytes).map([](Source source) {
        return std::make_shared<const LexedFile>(std::move(source));
    });
}

} // namespace

Result<SharedFile> FileCache::open(const std::string& path)
{
    if (std::optional<Result<SharedFile>> known = find(path))
        return std::move(*known);
    const bool normal =
        path.find("/.") == std::string::npos && path.find("//") == std::string::npos;
    const std::string name = normal ? path : absolutePath(path);
    return keep(path, name == path ? loadFile(path) : open(name));
}

SharedFile FileCache::add(Source source)
{
    const std::string path = absolutePath(source->path());
    const std::optional<Result<SharedFile>> known = find(path);
    if (known && *known && **known && (**known)->source()->path() == source->path()
        && (**known)->source()->bytes() == source->bytes())
        return **known;
    auto file = std::make_shared<const LexedFile>(std::move(source));
    const std::scoped_lock lock(m_mutex);
    m_files.insert_or_assign(path, file);
    return file;
}

std::optional<Result<SharedFile>> FileCache::find(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_files.find(path);
    return found == m_files.end() ? std::nullopt : std::optional(found->second);
}

Result<SharedFile> FileCache::keep(const std::string& path, const Result<SharedFile>& file)
{
    const std::scoped_lock lock(m_mutex);
    return m_files.try_emplace(path, file).first->second;
}

} // namespace opwright::cpp
