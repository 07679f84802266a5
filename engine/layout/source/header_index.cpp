#include "layout/source/header_index.h"

#include "core/files.h"
#include "core/parallel.h"
#include "core/text.h"
#include "cpp/lexer.h"
#include "layout/glance.h"
#include "tree/names.h"

#include <algorithm>
#include <set>

namespace opwright::layout {
namespace {

Glance glanceAtFile(const std::string& path, const tree::Snapshot& snapshot)
{
    const Result<Source> source = snapshot.read(path, cpp::maxSourceBytes);
    // What cannot be looked into is taken, so that reading it properly reports why.
    return source ? glanceAt((*source)->bytes()) : Glance{.holdsTiling = true};
}

/// The headers below `folder`, from the finished walk if that has been there.
tree::Tree headersBelow(const std::string& folder, const ReadOptions& options)
{
    const std::string prefix = folder.ends_with('/') ? folder : folder + '/';
    if (options.tree) {
        const std::vector<std::string>& files = options.tree->files;
        const auto first = std::ranges::lower_bound(files, prefix);
        const auto last = std::partition_point(
            first, files.end(), [&](const std::string& path) { return path.starts_with(prefix); });
        tree::Tree part{folder};
        std::copy_if(first, last, std::back_inserter(part.files), tree::isHeaderName);
        if (options.tree->root == folder)
            part.errors = options.tree->errors;
        if (first != last)
            return part;
    }
    tree::Tree walked = tree::walk(folder, options.progress);
    walked.files = walked.filesNamed(tree::isHeaderName);
    return walked;
}

} // namespace

HeaderIndex::HeaderIndex(const std::vector<std::string>& roots, const ReadOptions& options)
{
    std::set<std::string> given;
    std::set<std::string> paths;
    for (const std::string& root : roots) {
        if (!isFolder(root)) {
            given.insert(absolutePath(root));
            continue;
        }
        const tree::Tree walk = headersBelow(absolutePath(root), options);
        paths.insert(walk.files.begin(), walk.files.end());
        m_errors.insert(m_errors.end(), walk.errors.begin(), walk.errors.end());
    }
    paths.insert(given.begin(), given.end());
    m_paths.assign(paths.begin(), paths.end());

    std::vector<Glance> glances(m_paths.size());
    forEachInParallel(m_paths.size(), options.progress, [&](std::size_t i) {
        glances[i] = glanceAtFile(m_paths[i], options.snapshot);
    });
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
