#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace opwright::channel {

/// Finds the headers that only the vendor's build puts within a kernel's reach. It copies every
/// `<group>/<operator>/op_kernel` to `<operator>`, side by side with the tree's common headers,
/// so kernels include `../other_operator/x.h` and `../inc/x.h`, which no checkout has.
class OperatorTree
{
public:
    explicit OperatorTree(const std::string& kernelPath);

    std::optional<std::string> find(std::string_view include);

private:
    using Path = std::filesystem::path;

    const std::vector<Path>& groups();

    /// The kernel's folder and those above it, up to `op_kernel`.
    std::vector<Path> m_kernelFolders;
    /// The folders above the operator, up to the top of its tree.
    std::vector<Path> m_ancestors;
    std::optional<std::vector<Path>> m_groups;
};

} // namespace opwright::channel
