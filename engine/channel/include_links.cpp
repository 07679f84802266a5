#include "channel/include_links.h"

#include "channel/operator_tree.h"
#include "core/files.h"

#include <algorithm>
#include <array>
#include <set>

namespace opwright::channel {
namespace {

class IncludeLinker
{
public:
    IncludeLinker(const Source& kernel, std::span<const std::string> folders, cpp::FileCache& cache)
        : m_folders(folders)
        , m_cache(cache)
        , m_kernelTree(kernel->path())
        , m_waiting{cache.add(kernel)}
    {
    }

    void run()
    {
        while (!m_waiting.empty()) {
            const cpp::SharedFile file = std::move(m_waiting.back());
            m_waiting.pop_back();
            for (const cpp::Tokens directive : file->directives()) {
                if (directive.size() > 2 && directive[1].is("include"))
                    link(absolutePath(file->source()->path()), cpp::spelling(directive.subspan(2)));
            }
        }
    }

private:
    using Path = std::filesystem::path;

    void link(const Path& includer, const std::string& operand)
    {
        const bool quoted = operand.starts_with('"');
        if (operand.size() < 3 || (!quoted && !operand.starts_with('<')))
            return;
        const std::string name = operand.substr(1, operand.size() - 2);
        const Path beside = (includer.parent_path() / name).lexically_normal();
        if (!m_seen.insert(beside).second)
            return;

        std::optional<std::string> found = quoted ? firstFile({beside}) : std::nullopt;
        if (!found && isSdkHeader(name)) {
            for (const std::string& folder : m_folders)
                m_cache.add(makeSource(absolutePath(Path(folder) / name), ""));
            return;
        }
        for (std::size_t index = 0; index < m_folders.size() && !found; ++index)
            found = firstFile({absolutePath(Path(m_folders[index]) / name)});
        if (!found && quoted) {
            found = findInTrees(includer, name);
            if (found)
                m_cache.add(makeSource(beside, formatted("#include \"{}\"\n", *found)));
        }
        if (found && m_followed.insert(*found).second) {
            if (cpp::SharedFile file = m_cache.open(*found).value_or(nullptr))
                m_waiting.push_back(std::move(file));
        }
    }

    std::optional<std::string> findInTrees(const Path& includer, const std::string& name)
    {
        std::optional<std::string> found = m_kernelTree.find(name);
        return found ? found : OperatorTree(includer).find(name);
    }

    std::span<const std::string> m_folders;
    cpp::FileCache& m_cache;
    OperatorTree m_kernelTree;
    std::vector<cpp::SharedFile> m_waiting;
    std::set<std::string> m_seen;
    std::set<std::string> m_followed;
};

} // namespace

void linkIncludes(const Source& kernel, std::span<const std::string> includeFolders,
                  cpp::FileCache& cache)
{
    IncludeLinker(kernel, includeFolders, cache).run();
}

bool isSdkHeader(std::string_view include)
{
    constexpr std::array<std::string_view, 15> beginnings{
        "kernel_operator",    "kernel_basic_intf.h",
        "kernel_cube_intf.h", "kernel_vec_intf.h",
        "kernel_common.h",    "kernel_tensor.h",
        "kernel_tpipe",       "kernel_type.h",
        "kernel_utils.h",     "kernel_tiling/",
        "adv_api/",           "basic_api/",
        "simt_api/",          "ascendc/",
        "lib/matmul"};
    return std::ranges::any_of(
        beginnings, [&](std::string_view beginning) { return include.starts_with(beginning); });
}

} // namespace opwright::channel
