#pragma once

#include "core/result.h"

#include <cstdint>
#include <string>
#include <vector>

namespace opwright {

/// A chip, as a tiling function is told about it.
struct Soc
{
    std::string name;   ///< "Ascend910B2"
    std::string family; ///< "ascend910b"
    /// What `GetCoreNumAiv` answers.
    std::uint32_t cores = 0;
    std::uint32_t cubeCores = 0;
    /// What `GetCoreMemSize(UB)` answers, which can be less than the chip has.
    std::uint64_t ubBytes = 0;
    std::uint32_t ubBlockBytes = 0;
    std::uint64_t l1Bytes = 0;
    std::uint64_t l2Bytes = 0;

    /// Its cube and vector units are cores of their own.
    bool hasSplitCores() const { return family == "ascend910b" || family == "ascend910_93"; }
    bool operator==(const Soc&) const = default;
};

inline constexpr std::string_view defaultSocName = "Ascend910B2";

const std::vector<Soc>& knownSocs();
const Soc& defaultSoc();
/// By full name, or by a family in lower case, which means its member with the most cores.
Result<Soc> findSoc(std::string_view name);

} // namespace opwright
