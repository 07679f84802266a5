#pragma once

#include "channel/units.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace opwright::channel {

/// How a kernel is launched, which says more than the units it uses: a vector kernel that
/// synchronises its cores in hardware is launched as a mixed one, with no cube cores.
struct KernelType
{
    /// The ratio of cores.
    std::uint16_t cubeCores = 0;
    std::uint16_t vectorCores = 0;
    bool mixedLaunch = false;

    Units units() const { return {.cube = cubeCores > 0, .vector = vectorCores > 0}; }
    /// The vendor's, as in "AIV_ONLY" or "MIX_AIC_1_2".
    std::string name() const;

    bool operator==(const KernelType&) const = default;
};

/// One of the six types that a 910B takes, by its `name()`.
std::optional<KernelType> findKernelType(std::string_view name);
/// What the vendor's compiler picks for a kernel that declares no type.
KernelType inferredKernelType(Units units, bool hardwareSync);

} // namespace opwright::channel
