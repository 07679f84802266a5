#pragma once

#include "core/result.h"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace opwright {

/// What the chips of one family share. A number is 0 where it is not known.
struct SocFamily
{
    std::string name;      ///< "ascend910b", as `AddConfig` takes it
    std::string shortName; ///< "Ascend910B", the platform file's `Short_SoC_version`
    std::string core;      ///< "C220", as in `__DAV_C220__`
    /// The values of `__CCE_AICORE__` and `__NPU_ARCH__`.
    std::uint32_t cceAicore = 0;
    std::uint32_t npuArch = 0;
    /// The platform file's `core_type_list`.
    std::string coreTypes;
    /// At the end of the UB and of L1, which a tiling function is not told of.
    std::uint32_t keptBytes = 0;
    /// Of the bias table, the fixpipe buffer and a vector register.
    std::uint32_t btBytes = 0;
    std::uint32_t fbBytes = 0;
    std::uint32_t registerBytes = 0;
    /// Words in a source's path that tie it to this family, as in "arch22".
    std::vector<std::string> marks;
    /// Those of other families whose sources it takes where an operator has none for it.
    std::vector<std::string> borrowedMarks;
    /// What `GetLibApiWorkSpaceSize` answers.
    std::uint32_t libraryWorkspaceBytes = 0;
    /// Full names of members that have no figures of their own.
    std::vector<std::string> otherNames;

    /// Its cube and vector units are cores of their own, each with its own count.
    bool hasSeparateCores() const { return coreTypes == "CubeCore,VectorCore"; }
};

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
    /// The platform file's `vector_core_cnt`. Where cores are not separate, `cores` is another.
    std::uint32_t vectorCores = 0;
    std::uint64_t l0aBytes = 0;
    std::uint64_t l0bBytes = 0;
    std::uint64_t l0cBytes = 0;
    /// Of the global memory. These three are 0 where the platform file has none.
    std::uint64_t memoryBytes = 0;
    std::uint32_t ddrRate = 0;
    std::uint32_t l2Rate = 0;

    /// All zero and empty for a family that only a user's platform file names.
    const SocFamily& familyFacts() const;
    /// All that a kernel can take: `ubBytes`, and what a tiling function is not told of.
    std::uint64_t physicalUbBytes() const { return ubBytes + familyFacts().keptBytes; }
    /// The vendor's build gives a kernel a cube or a vector channel here, and elsewhere always MIX.
    bool hasSplitCores() const;
    bool operator==(const Soc&) const = default;
};

inline constexpr std::string_view defaultSocName = "Ascend910B2";

const std::vector<Soc>& knownSocs();
const Soc& defaultSoc();
/// By full name, or by a family in lower case. A family, and each of its `otherNames`, means its
/// member with the most cores.
Result<Soc> findSoc(std::string_view name);

/// With those that are known by name alone, for which `findSoc` fails.
const std::vector<SocFamily>& socFamilies();
/// By `SocFamily::name`; null for any other.
const SocFamily* findSocFamily(std::string_view name);
/// The last mark of any family in a path below an operator's folder; empty where there is none, and
/// the file serves every chip.
std::string_view socMarkIn(std::string_view path);
/// Whether the marks of two such paths let both files be built for one chip.
bool shareAChip(std::string_view leftPath, std::string_view rightPath);

enum class CoreSide : std::uint8_t { Cube, Vector };
/// The names and values that the vendor's compiler defines for a kernel. The sides differ only
/// where cores are separate.
std::map<std::string, std::string> kernelMacros(const SocFamily& family, CoreSide side);

} // namespace opwright
