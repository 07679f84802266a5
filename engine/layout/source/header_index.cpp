#include "layout/source/header_index.h"

#include "core/files.h"
#include "core/operator_files.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/walk.h"
#include "cpp/lexer.h"
#include "layout/glance.h"

#include <set>

namespace opwright::layout {
namespace {

Glance glanceAtFile(const std::string& path)
{
    const Result<std::string> bytes = readFile(path, cpp::maxSourceBytes);
    // What cannot be looked into is taken, so that reading it properly reports why.
    return !bytes || startsWithUtf16Bom(*bytes) ? Glance{.holdsTiling = true} : glanceAt(*bytes);
}

} // namespace

HeaderIndex::HeaderIndex(const std::vector<std::string>& roots, const Progress& progress)
{
    std::set<std::string> given;
    std::set<std::string> paths;
    for (const std::string& root : roots) {
        if (!isFolder(root)) {
            given.insert(absolutePath(root));
            continue;
        }
        const Walk walk = walkFolder(absolutePath(root), isHeaderName, progress);
        paths.insert(walk.files.begin(), walk.files.end());
        m_errors.insert(m_errors.end(), walk.errors.begin(), walk.errors.end());
    }
    paths.insert(given.begin(), given.end());
    m_paths.assign(paths.begin(), paths.end());

    std::vector<Glance> glances(m_paths.size());
    forEachInParallel(m_paths.size(), progress,
                      [&](std::size_t i) { glances[i] = glanceAtFile(m_paths[i]); });
    for (std::size_t i = 0; i < m_paths.size(); ++i) {
        const std::string& path = m_paths[i];
        const std::string name(fileNameOf(path));
        if (glances[i].holdsTiling || name.ends_with("_struct.h") || containsAny(name, {"tiling"})
            || given.contains(path))
            m_tilingHeaders.push_back(path);
        m_byFileName[name].push_back(path);
        for (std::string& type : glances[i].types)
            m_byType[std::move(type)].push_back(path);
    }
}

HeaderIndex::Paths HeaderIndex::entry(const Table& table, std::string_view key)
{
    const auto found = table.find(std::string(key));
    return found == table.end() ? Paths() : Paths(found->second);
}

} // namespace opwright::layout
