#include "runner/kernel/source/file.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/tree.h"

#include <algorithm>
#include <filesystem>

namespace opwright::runner {
namespace {

std::string squeezed(std::string_view name)
{
    std::string text = lowered(name);
    std::erase(text, '_');
    return text;
}

/// 0 for a file of another chip.
int chipRank(std::string_view mark, const SocFamily& family)
{
    if (mark.empty())
        return 2;
    if (std::ranges::count(family.marks, mark) > 0)
        return 3;
    return std::ranges::count(family.borrowedMarks, mark) > 0 ? 1 : 0;
}

} // namespace

bool namesOperator(std::string_view name, std::string_view opType)
{
    return squeezed(name) == squeezed(opType);
}

std::vector<std::string> kernelFilesIn(const std::string& folder)
{
    const std::string own = formatted("{}/{}", folder, tree::kernelFolderName);
    std::vector<std::string> files = isFolder(own) ? tree::walk(own).files : folderEntries(folder);
    std::erase_if(files, [&](const std::string& path) {
        if (!endsWithAny(path, {".cpp", ".cc", ".asc"}) || fileNameOf(path).starts_with('.')
            || tree::isTestPath(path.substr(folder.size())))
            return true;
        // In the kernel's own folder, a macro or an include may hold the entry.
        return folderOf(path) != own && !containsAny(readFile(path).value_or(""), {"__global__"});
    });
    std::ranges::stable_partition(files, [](const std::string& path) {
        return containsAny(readFile(path).value_or(""), {"__global__"});
    });
    return files;
}

std::optional<std::string> kernelFileFor(const std::vector<std::string>& files,
                                         const std::string& folder, const Definition& definition,
                                         const SocFamily& family, bool sharesFolder)
{
    std::optional<std::string> best;
    int bestRank = 0;
    for (const std::string& path : files) {
        const std::string stem = std::filesystem::path(path).stem();
        const std::string inner = lowered(path.substr(folder.size()));
        const std::string_view mark = socMarkIn(inner);
        const int chip = chipRank(mark, family);
        const bool declared = stem == fileNameOf(definition.kernelFile);
        const bool named = namesOperator(stem, definition.opType)
            || namesOperator(stem, definition.opType + std::string(mark));
        if (!declared && (chip == 0 || (sharesFolder && !named)))
            continue;
        if (const int rank = (declared ? 16 : 0) + (named ? 8 : 0) + chip; rank > bestRank) {
            best = path;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace opwright::runner
