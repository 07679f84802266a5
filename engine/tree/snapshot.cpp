#include "tree/snapshot.h"

namespace opwright::tree {

void Snapshot::overlay(Source unsaved)
{
    const std::string path = realPath(unsaved->path());
    m_unsaved.insert_or_assign(path, std::move(unsaved));
}

Result<Source> Snapshot::read(const std::string& path, std::size_t limit) const
{
    const auto found = m_unsaved.empty() ? m_unsaved.end() : m_unsaved.find(realPath(path));
    if (found == m_unsaved.end())
        return readSource(path, limit);
    const Source& unsaved = found->second;
    return unsaved->path() == path ? unsaved : makeSource(path, std::string(unsaved->bytes()));
}

void Snapshot::seed(cpp::FileCache& cache) const
{
    for (const auto& [real, unsaved] : m_unsaved) {
        cache.add(unsaved);
        if (real != unsaved->path())
            cache.add(read(real).value());
    }
}

} // namespace opwright::tree
