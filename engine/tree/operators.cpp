#include "tree/operators.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"

#include <unistd.h>

#include <algorithm>
#include <map>
#include <unordered_map>

namespace opwright::tree {
namespace {

/// Tells operators by the vendor's folder names, and looks at each folder once.
class PartFolderSearch
{
public:
    /// The nearest folder at or above `folder` that has part folders; "" if there is none.
    std::string_view above(std::string_view folder)
    {
        if (folder.empty())
            return {};
        const auto [entry, isNew] = m_known.try_emplace(std::string(folder));
        const std::string& key = entry->first;
        std::string_view& answer = entry->second;
        if (isNew)
            answer = search(key);
        return answer;
    }

private:
    std::string_view search(const std::string& folder)
    {
        const bool isTop = ::access((folder + "/.git").c_str(), F_OK) == 0;
        const std::string_view outer = isTop ? std::string_view() : above(folderOf(folder));
        // An operator's tests repeat those names, as in tests/ut/op_kernel.
        if (!outer.empty() && isTestPath(folder + '/', outer))
            return outer;
        const bool hasParts = std::ranges::any_of(
            std::initializer_list<std::string_view>{hostFolderName, kernelFolderName,
                                                    "op_kernel_aicpu"},
            [&](std::string_view name) { return isFolder(formatted("{}/{}", folder, name)); });
        return hasParts ? folder : outer;
    }

    std::unordered_map<std::string, std::string_view> m_known;
};

/// Whether `folder` is the operator's folder `outer`, or lies in one of its part folders.
bool isPartOf(std::string_view outer, std::string_view folder)
{
    if (outer.empty())
        return false;
    const std::string_view inner = folder.substr(outer.size());
    return inner.empty() || isPartFolderName(inner.substr(1, inner.find('/', 1) - 1));
}

bool isTilingSource(const std::string& path)
{
    return isSourceName(path) && registersTilingFunction(readFile(path).value_or(""));
}

} // namespace

std::vector<std::string> Operator::filesOf(Part part) const
{
    std::vector<std::string> paths;
    for (const OperatorFile& file : files) {
        if (file.part == part)
            paths.push_back(file.path);
    }
    return paths;
}

bool Operator::mayTile() const
{
    const auto has = [&](Part part) {
        return std::ranges::count(files, part, &OperatorFile::part) > 0;
    };
    return !loose && (has(Part::Tiling) || (has(Part::Definition) && has(Part::Kernel)));
}

std::optional<std::string> findOperatorFolder(const std::string& path)
{
    const std::string whole = absolutePath(path);
    std::string folder = isRegularFile(whole) ? std::string(folderOf(whole)) : whole;
    if (!isFolder(folder))
        return std::nullopt;
    PartFolderSearch search;
    const std::string_view outer = search.above(folder);
    if (!isPartOf(outer, folder) && std::ranges::any_of(folderEntries(folder), isTilingSource))
        return folder;
    return outer.empty() ? std::nullopt : std::optional<std::string>(outer);
}

std::string operatorFolderOf(const std::string& path)
{
    const std::string whole = absolutePath(path);
    return findOperatorFolder(whole).value_or(isRegularFile(whole) ? std::string(folderOf(whole))
                                                                   : whole);
}

std::vector<Operator> operatorsOf(const Tree& tree, const Progress& progress)
{
    const std::string root = absolutePath(tree.root);
    std::map<std::string, std::vector<std::string>> byFolder;
    for (const std::string& file : tree.files) {
        std::string path = root + file.substr(tree.root.size());
        const std::string folder(folderOf(path));
        byFolder[folder].push_back(std::move(path));
    }

    PartFolderSearch search;
    std::map<std::string, Operator> found;
    progress.begin(byFolder.size());
    for (const auto& [folder, paths] : byFolder) {
        if (progress.cancelled())
            break;
        const std::string_view outer = search.above(folder);
        const bool ownsItself =
            !isPartOf(outer, folder) && std::ranges::any_of(paths, isTilingSource);
        const bool loose = outer.empty() && !ownsItself;
        const std::string owner(loose || ownsItself ? folder : outer);
        for (const std::string& path : paths) {
            if (const Part part = partOf(path, owner); !loose || part != Part::Other)
                found.try_emplace(owner, Operator{.folder = owner, .loose = loose})
                    .first->second.files.push_back({part, path});
        }
        progress.advance();
    }

    std::vector<Operator> operators;
    for (auto& [folder, each] : found) {
        std::ranges::sort(each.files, {},
                          [](const OperatorFile& file) { return std::tie(file.part, file.path); });
        operators.push_back(std::move(each));
    }
    return operators;
}

Result<std::vector<Operator>> operatorsAt(const std::string& path, const Progress& progress)
{
    const std::optional<std::string> named = findOperatorFolder(path);
    const Tree tree = walk(named.value_or(operatorFolderOf(path)), progress);
    if (!tree.errors.empty())
        return Failure(tree.errors.front());
    std::vector<Operator> operators = operatorsOf(tree, progress);
    if (!isFolder(path))
        std::erase_if(operators, [&](const Operator& each) { return each.folder != tree.root; });
    return operators;
}

} // namespace opwright::tree
