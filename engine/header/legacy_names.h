#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace opwright::header {

/// The SDK's structs that older kernels name without their namespace.
inline bool isLegacyName(std::string_view name)
{
    constexpr std::array<std::string_view, 26> names{"BatchNormTiling",
                                                     "ConfusionTransposeTiling",
                                                     "Conv3DBackpropFilterTilingData",
                                                     "Conv3DBackpropInputTilingData",
                                                     "Conv3DBpFilterParams",
                                                     "DeepNormTiling",
                                                     "GroupNormTiling",
                                                     "LayerNormGradBetaTiling",
                                                     "LayerNormGradTiling",
                                                     "LayerNormSeparateTiling",
                                                     "LayerNormTiling",
                                                     "LogSoftMaxTiling",
                                                     "Mc2CcTiling",
                                                     "Mc2HcommCfg",
                                                     "Mc2InitTiling",
                                                     "Mc2ServerCfg",
                                                     "PadTiling",
                                                     "RmsNormTiling",
                                                     "SoftMaxTiling",
                                                     "TConv3DApiTiling",
                                                     "TConv3DBackpropInputTiling",
                                                     "TConv3DBpFilterBasicBlockTiling",
                                                     "TConv3DBpFilterTiling",
                                                     "TCubeTiling",
                                                     "TopkTiling",
                                                     "UnPadTiling"};
    return std::ranges::find(names, name) != names.end();
}

} // namespace opwright::header
