#include "harness.h"

namespace standin {
namespace {

using platform_ascendc::SocVersion;

/// What the chips of a family have in common, from the vendor's platform files.
struct Family
{
    std::string_view name;
    SocVersion version;
    NpuArch arch;
    uint64_t l0cBytes;
    /// Of the bias table and the fixpipe buffer; 0 where the family has none.
    uint64_t btBytes;
    uint64_t fbBytes;
};

constexpr uint64_t l0abBytes = 65536;
constexpr Family families[] = {
    {"ascend910b", SocVersion::ASCEND910B, NpuArch::DAV_2201, 131072, 1024, 2048},
    {"ascend910_93", SocVersion::ASCEND910B, NpuArch::DAV_2201, 131072, 1024, 2048},
    {"ascend950", SocVersion::ASCEND950, NpuArch::DAV_3510, 262144, 4096, 4096},
    {"ascend910_95", SocVersion::ASCEND950, NpuArch::DAV_3510, 262144, 4096, 4096},
    {"ascend910", SocVersion::ASCEND910, NpuArch::DAV_1001, 262144, 0, 0},
    {"ascend310p", SocVersion::ASCEND310P, NpuArch::DAV_2002, 262144, 0, 0},
    {"ascend310b", SocVersion::ASCEND310B, NpuArch::DAV_3002, 131072, 1024, 2048},
};

const Family* findFamily(const fe::PlatFormInfos& chip)
{
    for (const Family& family : families) {
        if (family.name == chip.family)
            return &family;
    }
    return nullptr;
}

std::string platformFile(const fe::PlatFormInfos& chip)
{
    return "platform_config/" + chip.name + ".ini";
}

const Family& familyOf(const fe::PlatFormInfos& chip)
{
    const Family* family = findFamily(chip);
    if (family == nullptr)
        missing(platformFile(chip).c_str());
    return *family;
}

/// What the runtime keeps of the UB and of L1 for itself.
uint64_t keptBytes(const fe::PlatFormInfos& chip)
{
    const Family* family = findFamily(chip);
    return family != nullptr && family->version == SocVersion::ASCEND910B ? 256 : 0;
}

} // namespace

fe::PlatFormInfos& currentChip()
{
    static fe::PlatFormInfos chip;
    return chip;
}

} // namespace standin

void fe::PlatFormInfos::GetLocalMemSize(const LocalMemType& memory, uint64_t& bytes) const
{
    switch (memory) {
    case LocalMemType::L0_A:
    case LocalMemType::L0_B: bytes = standin::l0abBytes; break;
    case LocalMemType::L0_C: bytes = standin::familyOf(*this).l0cBytes; break;
    case LocalMemType::L1: bytes = l1Bytes; break;
    case LocalMemType::L2: bytes = l2Bytes; break;
    case LocalMemType::UB: bytes = ubBytes + standin::keptBytes(*this); break;
    default: standin::missing("PlatFormInfos::GetLocalMemSize(HBM)");
    }
}

bool fe::PlatFormInfos::GetPlatformRes(const std::string& section, const std::string& key,
                                       std::string& value) const
{
    if (key == "SoC_version")
        value = name;
    else if (key == "ai_core_cnt" || key == "cube_core_cnt")
        value = std::to_string(cubeCores);
    else if (key == "vector_core_cnt")
        value = std::to_string(vectorCores);
    else
        standin::missing((standin::platformFile(*this) + " [" + section + "] " + key).c_str());
    return true;
}

namespace platform_ascendc {

uint32_t PlatformAscendC::GetCoreNumVector() const
{
    if (GetSocVersion() == SocVersion::ASCEND310P)
        standin::missing("PlatformAscendC::GetCoreNumVector");
    return 0;
}

void PlatformAscendC::GetCoreMemSize(const CoreMemType& memory, uint64_t& bytes) const
{
    switch (memory) {
    case CoreMemType::UB: bytes = m_chip->ubBytes - m_reserved; break;
    case CoreMemType::L1: bytes = m_chip->l1Bytes - standin::keptBytes(*m_chip); break;
    case CoreMemType::BT: bytes = standin::familyOf(*m_chip).btBytes; break;
    case CoreMemType::FB: bytes = standin::familyOf(*m_chip).fbBytes; break;
    default: m_chip->GetLocalMemSize(static_cast<fe::LocalMemType>(memory), bytes);
    }
}

void PlatformAscendC::GetCoreMemBw(const CoreMemType& /*memory*/, uint64_t& /*bandwidth*/) const
{
    standin::missing("PlatformAscendC::GetCoreMemBw");
}

uint32_t PlatformAscendC::GetLibApiWorkSpaceSize() const
{
    const standin::Family* family = standin::findFamily(*m_chip);
    const bool large = family != nullptr
        && (family->arch == NpuArch::DAV_2201 || family->arch == NpuArch::DAV_3510);
    return (large ? 16U : 2U) << 20;
}

uint32_t PlatformAscendC::GetVecRegLen() const
{
    return GetCurNpuArch() == NpuArch::DAV_3510 ? 256 : 0;
}

SocVersion PlatformAscendC::GetSocVersion() const
{
    return standin::familyOf(*m_chip).version;
}

NpuArch PlatformAscendC::GetCurNpuArch() const
{
    return standin::familyOf(*m_chip).arch;
}

uint32_t PlatformAscendC::CalcTschNumBlocks(uint32_t slices, uint32_t cubeCores,
                                            uint32_t vectorCores) const
{
    if (cubeCores == 0 || cubeCores > vectorCores)
        return slices;
    const uint32_t slicesPerBlock = vectorCores / cubeCores;
    const uint32_t blocks = (slices + slicesPerBlock - 1) / slicesPerBlock;
    return slicesPerBlock == 2 && blocks > cubeCores ? 0 : blocks;
}

PlatformAscendC* PlatformAscendCManager::GetInstance(const char* /*socVersion*/)
{
    static PlatformAscendC platform(&standin::currentChip());
    return &platform;
}

} // namespace platform_ascendc
