#pragma once

#include "tree/nearest.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace opwright::tree {

/// Finds a file's includes as the vendor's build would, with no options given. Safe to share
/// between threads; it does not see later changes on disk.
///
/// That build copies every `<group>/<operator>/op_kernel` to `<operator>`, side by side with the
/// tree's common headers. So kernels include `../other_operator/x.h` and `../inc/x.h`, which no
/// checkout has.
class IncludeSearch
{
public:
    /// The absolute path of what the file `from` means by `include`; "" if nothing fits.
    std::string find(std::string_view include, const std::string& from);
    /// That, or else a guess: the one nearest of `namesakes` whose path ends with `include`, or
    /// failing any, `include` counted from a folder above `from`.
    std::string findOrGuess(std::string_view include, const std::string& from,
                            std::initializer_list<SortedPaths> namesakes);

private:
    using Path = std::filesystem::path;

    /// Where the files of one folder look.
    struct Reach
    {
        /// The folder and those above it, up to the operator's part folder.
        std::vector<Path> ownFolders;
        std::vector<std::string> includeFolders;
        /// For a kernel, the folders above the operator, up to the top of its tree.
        std::vector<Path> ancestors;
    };

    const Reach& reachOf(const std::string& folder);
    const std::vector<std::string>& entriesOf(const Path& folder);

    std::mutex m_mutex;
    std::map<std::string, Reach> m_reaches;
    std::map<std::string, std::vector<std::string>> m_includeFolders;
    std::map<Path, std::vector<std::string>> m_entries;
};

} // namespace opwright::tree
