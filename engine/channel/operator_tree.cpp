#include "channel/operator_tree.h"

#include "core/files.h"
#include "core/operator_files.h"

namespace opwright::channel {
namespace {

namespace fs = std::filesystem;

bool isPresent(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

std::optional<std::string> firstFile(std::initializer_list<fs::path> candidates)
{
    for (const fs::path& candidate : candidates) {
        if (isRegularFile(candidate))
            return candidate.lexically_normal();
    }
    return std::nullopt;
}

/// `other/x.h` as a checkout has it: `other/op_kernel/x.h`.
fs::path withKernelFolder(const fs::path& include)
{
    fs::path result;
    for (const fs::path& part : include)
        result /= result.empty() ? part / kernelFolderName : part;
    return result;
}

std::optional<std::string> findBelow(const fs::path& folder, const fs::path& include)
{
    const fs::path common = folder / "common";
    const fs::path inOperator = withKernelFolder(include);
    return firstFile({folder / inOperator, common / inOperator, common / include,
                      common / kernelFolderName / include, common / "inc" / include,
                      include.has_parent_path() ? folder / include : fs::path()});
}

} // namespace

OperatorTree::OperatorTree(const std::string& kernelPath)
{
    Path folder = absolutePath(kernelPath);
    do {
        folder = folder.parent_path();
        m_kernelFolders.push_back(folder);
    } while (folder.has_relative_path() && folder.filename() != kernelFolderName);
    if (!folder.has_relative_path()) {
        m_kernelFolders.resize(1);
        return;
    }

    // A tree holds <group>/<operator> or experimental/<group>/<operator>.
    constexpr std::size_t maxAncestors = 3;
    for (folder = folder.parent_path(); m_ancestors.size() < maxAncestors;) {
        if (isPresent(folder / ".git") || !folder.parent_path().has_relative_path())
            break;
        folder = folder.parent_path();
        m_ancestors.push_back(folder);
    }
}

std::optional<std::string> OperatorTree::find(std::string_view include)
{
    Path inside;
    bool leavesOperator = false;
    for (const Path& part : Path(include).lexically_normal()) {
        if (part == "..")
            leavesOperator = true;
        else
            inside /= part;
    }
    for (const Path& folder : m_kernelFolders) {
        if (auto found = firstFile({folder / include}))
            return found;
    }
    for (const Path& folder : m_ancestors) {
        if (auto found = findBelow(folder, inside))
            return found;
    }
    if (leavesOperator) {
        for (const Path& group : groups()) {
            if (auto found = firstFile({group / withKernelFolder(inside)}))
                return found;
        }
    }
    return std::nullopt;
}

const std::vector<OperatorTree::Path>& OperatorTree::groups()
{
    if (m_groups)
        return *m_groups;
    m_groups.emplace();
    // The nearest ancestor is the kernel's own group, whose children are operators.
    for (std::size_t level = 1; level < m_ancestors.size(); ++level) {
        const std::vector<std::string> entries = folderEntries(m_ancestors[level]);
        m_groups->insert(m_groups->end(), entries.begin(), entries.end());
    }
    return *m_groups;
}

} // namespace opwright::channel
