#include "channel/include_search.h"

#include "channel/operator_tree.h"

#include <algorithm>
#include <array>

namespace opwright::channel {

void searchAsTheBuildDoes(cpp::Options& options, const std::string& kernelPath)
{
    options.omitsInclude = isSdkHeader;
    options.locateInclude = [tree = OperatorTree(kernelPath)](const cpp::Include& include) mutable {
        if (include.angled)
            return std::string();
        if (std::optional<std::string> found = tree.find(include.name))
            return *found;
        // A header of another operator includes by the layout of that one.
        return OperatorTree(include.source->path()).find(include.name).value_or("");
    };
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
