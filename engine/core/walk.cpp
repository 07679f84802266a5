#include "core/walk.h"

#include "core/files.h"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <set>

namespace opwright {
namespace {

struct CloseFolder
{
    void operator()(DIR* folder) const { ::closedir(folder); }
};

class Walker
{
public:
    Walker(const std::function<bool(std::string_view)>& wanted,
           const std::function<bool(std::string_view)>& skipped, Progress progress)
        : m_wanted(wanted)
        , m_skipped(skipped)
        , m_progress(std::move(progress))
    {
    }

    Walk run(const std::string& root) &&
    {
        m_folders.push_back(root);
        while ((!m_folders.empty() || !m_links.empty()) && !m_progress.cancelled()) {
            if (m_folders.empty())
                m_folders.push_back(std::move(m_links.extract(m_links.begin()).value()));
            const std::string folder = std::move(m_folders.back());
            m_folders.pop_back();
            list(folder);
        }
        std::ranges::sort(m_walk.files);
        return std::move(m_walk);
    }

private:
    void list(const std::string& path)
    {
        const std::unique_ptr<DIR, CloseFolder> folder(::opendir(path.c_str()));
        struct stat status = {};
        if (!folder || ::fstat(::dirfd(folder.get()), &status) != 0) {
            m_walk.errors.push_back(
                {Error::Kind::Io, Message::tr("cannot read {}: {}", path, systemError(errno))});
            m_walk.unreadable.push_back(path);
            return;
        }
        if (!m_seen.emplace(status.st_dev, status.st_ino).second)
            return;
        const std::string prefix = path.ends_with('/') ? path : path + '/';
        while (const dirent* entry = ::readdir(folder.get()))
            take(prefix, *entry);
    }

    void take(const std::string& prefix, const dirent& entry)
    {
        const std::string_view name = entry.d_name;
        if (name == ".git")
            m_walk.repositories.push_back(prefix.substr(0, prefix.size() - 1));
        if (name == "." || name == ".." || name == ".git")
            return;
        if (entry.d_type == DT_DIR) {
            if (enters(name))
                m_folders.push_back(prefix + entry.d_name);
            return;
        }
        if (entry.d_type != DT_REG) {
            struct stat status = {};
            if (::stat((prefix + entry.d_name).c_str(), &status) != 0)
                return;
            if (S_ISDIR(status.st_mode) && enters(name))
                m_links.insert(m_walk.links.emplace_back(prefix + entry.d_name));
            if (!S_ISREG(status.st_mode))
                return;
        }
        if (m_wanted(name))
            m_walk.files.push_back(prefix + entry.d_name);
    }

    bool enters(std::string_view name) const { return !m_skipped || !m_skipped(name); }

    const std::function<bool(std::string_view)>& m_wanted;
    const std::function<bool(std::string_view)>& m_skipped;
    Progress m_progress;
    std::vector<std::string> m_folders;
    /// Linked folders wait until every plain one is read.
    std::set<std::string> m_links;
    std::set<std::pair<dev_t, ino_t>> m_seen;
    Walk m_walk;
};

} // namespace

Walk walkFolder(const std::string& root, const std::function<bool(std::string_view name)>& wanted,
                const Progress& progress, const std::function<bool(std::string_view name)>& skipped)
{
    return Walker(wanted, skipped, progress).run(root);
}

} // namespace opwright
