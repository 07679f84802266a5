#pragma once

#include "layout/struct.h"
#include "tiling/function.h"

namespace opwright::runner {

using namespace tiling;

/// Of each array, so many elements can be charted; and so many fields in all.
inline constexpr std::size_t maxChartedElements = 8;
inline constexpr std::size_t maxChartedFields = 256;
/// So many can be shown beside their bytes.
inline constexpr std::size_t maxShownFields = 4096;

/// One number in the tiling data.
struct TilingField
{
    /// As in "rows", "cube.M" or "strides[2]".
    std::string name;
    std::size_t offset = 0;
    layout::Scalar scalar;
    bool charted = true;

    /// From the whole of the tiling data.
    Value valueIn(std::string_view tilingData) const;
};

/// The fields of the struct that `plan` filled, as the layout engine reads it from the
/// operator's `files`. Fails rather than decode by a layout whose size is not the compiler's.
Result<std::vector<TilingField>> tilingFields(const Plan& plan,
                                              const std::vector<std::string>& files,
                                              const std::vector<std::string>& includeFolders);

} // namespace opwright::runner
