#include "channel/kernel_type.h"

#include <array>

namespace opwright::channel {

std::string KernelType::name() const
{
    if (!mixedLaunch)
        return cubeCores > 0 ? "AIC_ONLY" : "AIV_ONLY";
    if (cubeCores == 0)
        return formatted("MIX_AIV_{}_0", vectorCores);
    return formatted("MIX_AIC_{}_{}", cubeCores, vectorCores);
}

std::optional<KernelType> findKernelType(std::string_view name)
{
    constexpr std::array<KernelType, 6> types{
        {{0, 1, false}, {1, 0, false}, {0, 1, true}, {1, 0, true}, {1, 1, true}, {1, 2, true}}};
    for (const KernelType& type : types) {
        if (type.name() == name)
            return type;
    }
    return std::nullopt;
}

KernelType inferredKernelType(Units units, bool hardwareSync)
{
    if (units == bothUnits)
        return {1, 2, true};
    return units.cube ? KernelType{1, 0, hardwareSync} : KernelType{0, 1, hardwareSync};
}

} // namespace opwright::channel
