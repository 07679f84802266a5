#include "standin/harness/harness.h"

#include <cstdlib>

namespace standin {
namespace {

using platform_ascendc::SocVersion;

/// By `Short_SoC_version`, as the vendor's library maps them.
constexpr std::pair<std::string_view, SocVersion> socVersions[] = {
    {"Ascend910B", SocVersion::ASCEND910B},
    {"Ascend910_93", SocVersion::ASCEND910B},
    {"Ascend950", SocVersion::ASCEND950},
    {"Ascend910_95", SocVersion::ASCEND910_95},
    {"Ascend910_55", SocVersion::ASCEND910_55},
    {"Ascend910", SocVersion::ASCEND910},
    {"Ascend310P", SocVersion::ASCEND310P},
    {"Ascend310B", SocVersion::ASCEND310B},
    {"Ascend350", SocVersion::ASCEND350},
    {"AS31XM1", SocVersion::AS31XM1},
    {"Ascend031", SocVersion::ASCEND031},
    {"Ascend035", SocVersion::ASCEND035},
    {"Ascend310", SocVersion::ASCEND310},
    {"Ascend610", SocVersion::ASCEND610},
    {"Ascend610Lite", SocVersion::ASCEND610Lite},
    {"BS9SX1A", SocVersion::BS9SX1A},
    {"BS9SX2A", SocVersion::BS9SX2A},
    {"Hi3796CV300CS", SocVersion::HI3796CV300CS},
    {"Hi3796CV300ES", SocVersion::HI3796CV300ES},
    {"MC61AM21A", SocVersion::MC61AM21A},
    {"MC62", SocVersion::MC62},
    {"SD3403", SocVersion::SD3403},
    {"KirinX90", SocVersion::KIRINX90},
    {"Kirin9030", SocVersion::KIRIN9030},
    {"MC32DM11A", SocVersion::MC32DM11A},
};

struct PlatformKey
{
    std::string_view section;
    std::string_view key;
    uint64_t wire::Chip::* figure;
    /// A 0 means that the file lacks the key.
    bool optional = false;
};

constexpr PlatformKey platformKeys[] = {
    {"SoCInfo", "ai_core_cnt", &wire::Chip::cubeCores},
    {"SoCInfo", "vector_core_cnt", &wire::Chip::vectorCores},
    {"SoCInfo", "l2_size", &wire::Chip::l2Bytes},
    {"AICoreSpec", "ub_size", &wire::Chip::ubBytes},
    {"AICoreSpec", "ubblock_size", &wire::Chip::ubBlockBytes},
    {"AICoreSpec", "l1_size", &wire::Chip::l1Bytes},
    {"AICoreSpec", "l0_a_size", &wire::Chip::l0aBytes},
    {"AICoreSpec", "l0_b_size", &wire::Chip::l0bBytes},
    {"AICoreSpec", "l0_c_size", &wire::Chip::l0cBytes},
    {"AICoreSpec", "bt_size", &wire::Chip::btBytes, true},
    {"AICoreSpec", "fb0_size", &wire::Chip::fbBytes, true},
    {"AICoreSpec", "vector_reg_width", &wire::Chip::registerBytes, true},
};

/// Ends the case, since only the chip's platform file has the answer.
[[noreturn]] void missingKey(const fe::PlatFormInfos& chip, const std::string& section,
                             const std::string& key)
{
    missing(("platform_config/" + chip.name + ".ini [" + section + "] " + key).c_str());
}

/// For a figure of which 0 means that it is not known.
uint64_t known(const fe::PlatFormInfos& chip, uint64_t figure, const char* section, const char* key)
{
    if (figure == 0)
        missingKey(chip, section, key);
    return figure;
}

} // namespace

fe::PlatFormInfos& currentChip()
{
    static fe::PlatFormInfos chip;
    return chip;
}

} // namespace standin

namespace fe {

uint32_t PlatFormInfos::GetCoreNumByType(const std::string& type) const
{
    return static_cast<uint32_t>(type == "VectorCore" ? figures.vectorCores : figures.cubeCores);
}

void PlatFormInfos::GetLocalMemSize(const LocalMemType& memory, uint64_t& bytes) const
{
    switch (memory) {
    case LocalMemType::L0_A: bytes = figures.l0aBytes; break;
    case LocalMemType::L0_B: bytes = figures.l0bBytes; break;
    case LocalMemType::L0_C: bytes = figures.l0cBytes; break;
    case LocalMemType::L1: bytes = figures.l1Bytes; break;
    case LocalMemType::L2: bytes = figures.l2Bytes; break;
    case LocalMemType::UB: bytes = figures.ubBytes; break;
    case LocalMemType::HBM:
        bytes = standin::known(*this, figures.memoryBytes, "SoCInfo", "memory_size");
        break;
    default: bytes = 0;
    }
}

void PlatFormInfos::GetLocalMemBw(const LocalMemType& memory, uint64_t& rate) const
{
    if (memory == LocalMemType::L2)
        rate = standin::known(*this, figures.l2Rate, "AICoreMemoryRates", "l2_rate");
    else if (memory == LocalMemType::HBM)
        rate = standin::known(*this, figures.ddrRate, "AICoreMemoryRates", "ddr_rate");
    else
        rate = 0;
}

bool PlatFormInfos::GetPlatformRes(const std::string& section, const std::string& key,
                                   std::string& value) const
{
    const auto answer = [&](const std::string& text) {
        if (text.empty())
            standin::missingKey(*this, section, key);
        value = text;
        return true;
    };
    if (section == "version" && key == "SoC_version")
        return answer(name);
    if (section == "version" && key == "Short_SoC_version")
        return answer(shortName);
    if (section == "version" && key == "NpuArch" && figures.npuArch != 0)
        return answer(std::to_string(figures.npuArch));
    if (section == "SoCInfo" && key == "core_type_list")
        return answer(coreTypes);
    if (section == "SoCInfo" && key == "cube_core_cnt")
        return coreTypes == "CubeCore,VectorCore" && answer(std::to_string(figures.cubeCores));
    for (const standin::PlatformKey& each : standin::platformKeys) {
        const uint64_t figure = figures.*each.figure;
        if (each.section == section && each.key == key)
            return (figure != 0 || !each.optional) && answer(std::to_string(figure));
    }
    standin::missingKey(*this, section, key);
}

PlatformInfoManager& PlatformInfoManager::Instance()
{
    static PlatformInfoManager manager;
    return manager;
}

uint32_t PlatformInfoManager::GetPlatformInfoWithOutSocVersion(PlatformInfo& info,
                                                               OptionalInfo& optional) const
{
    const PlatFormInfos& chip = standin::currentChip();
    const standin::wire::Chip& figures = chip.figures;
    chip.GetPlatformRes("version", "Short_SoC_version", info.str_info.short_soc_version);
    info.soc_info = {chip.GetCoreNumByType("AiCore"), chip.GetCoreNumByType("VectorCore"),
                     figures.l2Bytes};
    info.ai_core_spec = {figures.ubBytes, figures.l1Bytes, figures.l0aBytes, figures.l0bBytes,
                         figures.l0cBytes};
    optional.soc_version = chip.name;
    return ge::GRAPH_SUCCESS;
}

} // namespace fe

namespace platform_ascendc {

const fe::PlatFormInfos& PlatformAscendC::chip() const
{
    if (m_chip == nullptr)
        std::abort();
    return *m_chip;
}

uint32_t PlatformAscendC::GetCoreNum() const
{
    return chip().GetCoreNum();
}

uint32_t PlatformAscendC::GetCoreNumAiv() const
{
    return static_cast<uint32_t>(chip().figures.cores);
}

uint32_t PlatformAscendC::GetCoreNumAic() const
{
    return static_cast<uint32_t>(chip().figures.cubeCores);
}

uint32_t PlatformAscendC::GetCoreNumVector() const
{
    return GetSocVersion() == SocVersion::ASCEND310P ? chip().GetCoreNumByType("VectorCore") : 0;
}

void PlatformAscendC::GetCoreMemSize(const CoreMemType& memory, uint64_t& bytes) const
{
    const standin::wire::Chip& figures = chip().figures;
    switch (memory) {
    case CoreMemType::UB: bytes = figures.ubBytes - figures.keptBytes - m_reserved; break;
    case CoreMemType::L1: bytes = figures.l1Bytes - figures.keptBytes; break;
    case CoreMemType::BT: bytes = figures.btBytes; break;
    case CoreMemType::FB: bytes = figures.fbBytes; break;
    default: chip().GetLocalMemSize(static_cast<fe::LocalMemType>(memory), bytes);
    }
}

void PlatformAscendC::GetCoreMemBw(const CoreMemType& memory, uint64_t& bandwidth) const
{
    chip().GetLocalMemBw(static_cast<fe::LocalMemType>(memory), bandwidth);
}

uint32_t PlatformAscendC::GetLibApiWorkSpaceSize() const
{
    return static_cast<uint32_t>(
        standin::known(chip(), chip().figures.libraryWorkspaceBytes, "version", "NpuArch"));
}

uint32_t PlatformAscendC::GetResCubeGroupWorkSpaceSize() const
{
    return GetSocVersion() == SocVersion::ASCEND910B ? 1U << 20U : UINT32_MAX;
}

uint32_t PlatformAscendC::GetVecRegLen() const
{
    return static_cast<uint32_t>(chip().figures.registerBytes);
}

SocVersion PlatformAscendC::GetSocVersion() const
{
    for (const auto& [shortName, version] : standin::socVersions) {
        if (shortName == chip().shortName)
            return version;
    }
    return SocVersion::RESERVED_VERSION;
}

NpuArch PlatformAscendC::GetCurNpuArch() const
{
    return static_cast<NpuArch>(
        standin::known(chip(), chip().figures.npuArch, "version", "NpuArch"));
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
