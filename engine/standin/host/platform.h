#pragma once

#include "../protocol/chip.h"
#include "types.h"

// The guard of asc-devkit's own header, which its other headers reach by a relative path.
#define PLATFORM_ASCENDC_H

#define ASCENDC_ASSERT(condition, report)                                                          \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            report;                                                                                \
            __builtin_abort();                                                                     \
        }                                                                                          \
    } while (false)

enum class NpuArch : uint32_t {
    DAV_1001 = 1001,
    DAV_1002 = 1002,
    DAV_1003 = 1003,
    DAV_1004 = 1004,
    DAV_1999 = 1999,
    DAV_2002 = 2002,
    DAV_2003 = 2003,
    DAV_2004 = 2004,
    DAV_2006 = 2006,
    DAV_2102 = 2102,
    DAV_2103 = 2103,
    DAV_2104 = 2104,
    DAV_2201 = 2201,
    DAV_3002 = 3002,
    DAV_3003 = 3003,
    DAV_3004 = 3004,
    DAV_3102 = 3102,
    DAV_3103 = 3103,
    DAV_3113 = 3113,
    DAV_3502 = 3502,
    DAV_3505 = 3505,
    DAV_3510 = 3510,
    DAV_3801 = 3801,
    DAV_5101 = 5101,
    DAV_5102 = 5102,
    DAV_5161 = 5161,
    DAV_9201 = 9201,
    DAV_9202 = 9202,
    DAV_9301 = 9301,
    DAV_RESV = 0xFFFF,
};

namespace fe {

enum class LocalMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, RESERVED };

/// The chip of a case. What its platform file would hold beyond these figures ends the case.
class PlatFormInfos
{
public:
    std::string name;
    /// Empty for a family that Opwright does not know.
    std::string shortName;
    std::string coreTypes;
    standin::wire::Chip figures{};

    uint32_t GetCoreNum() const { return static_cast<uint32_t>(figures.cores); }
    uint32_t GetCoreNumWithLock() const { return GetCoreNum(); }
    uint32_t GetCoreNumByType(const std::string& type) const;
    void GetLocalMemSize(const LocalMemType& memory, uint64_t& bytes) const;
    void GetLocalMemBw(const LocalMemType& memory, uint64_t& rate) const;
    bool GetPlatformRes(const std::string& section, const std::string& key,
                        std::string& value) const;
    bool GetPlatformResWithLock(const std::string& section, const std::string& key,
                                std::string& value) const
    {
        return GetPlatformRes(section, key, value);
    }
};

struct PlatformInfo
{
    struct
    {
        std::string short_soc_version;
    } str_info;
    struct
    {
        uint32_t ai_core_cnt = 0;
        uint32_t vector_core_cnt = 0;
        uint64_t l2_size = 0;
    } soc_info;
    struct
    {
        uint64_t ub_size = 0;
        uint64_t l1_size = 0;
        uint64_t l0_a_size = 0;
        uint64_t l0_b_size = 0;
        uint64_t l0_c_size = 0;
    } ai_core_spec;
};

struct OptionalInfo
{
    std::string soc_version;
};

/// How code without a tiling context, such as shape inference, asks for the chip of the case.
struct PlatformInfoManager
{
    static PlatformInfoManager& Instance();
    uint32_t GetPlatformInfoWithOutSocVersion(PlatformInfo& info, OptionalInfo& optional) const;
};

} // namespace fe

namespace platform_ascendc {

enum class CoreMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, FB, BT, RESERVED };
enum class ReservedSize { RESERVED_SIZE_8K, RESERVED_SIZE_16K, RESERVED_SIZE_32K };

enum class SocVersion {
    ASCEND910,
    ASCEND910B,
    ASCEND310P,
    ASCEND310B,
    ASCEND950,
    ASCEND910_55,
    // The vendor's header counts on from this one, so AS31XM1 has the value of ASCEND910_55.
    ASCEND910_95 = ASCEND950,
    AS31XM1,
    ASCEND031,
    ASCEND035,
    ASCEND310,
    ASCEND610,
    ASCEND610Lite,
    ASCEND910_93,
    BS9SX1A,
    BS9SX2A,
    HI3796CV300CS,
    HI3796CV300ES,
    MC61AM21A,
    MC62,
    SD3403,
    KIRINX90,
    KIRIN9030,
    MC32DM11A,
    ASCEND350,
    RESERVED_VERSION = 99999,
};

class PlatformAscendC
{
public:
    explicit PlatformAscendC(fe::PlatFormInfos* chip)
        : m_chip(chip)
    {
    }

    uint32_t GetCoreNum() const;
    uint32_t GetCoreNumAiv() const;
    uint32_t GetCoreNumAic() const;
    uint32_t GetCoreNumVector() const;
    void GetCoreMemSize(const CoreMemType& memory, uint64_t& bytes) const;
    void GetCoreMemBw(const CoreMemType& memory, uint64_t& bandwidth) const;
    void ReserveLocalMemory(ReservedSize size)
    {
        m_reserved = 8192U << static_cast<unsigned>(size);
    }
    uint32_t GetLibApiWorkSpaceSize() const;
    uint32_t GetResCubeGroupWorkSpaceSize() const;
    uint32_t GetResGroupBarrierWorkSpaceSize() const { return GetResCubeGroupWorkSpaceSize(); }
    uint32_t GetVecRegLen() const;
    SocVersion GetSocVersion() const;
    NpuArch GetCurNpuArch() const;
    uint32_t CalcTschNumBlocks(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores) const;
    uint32_t CalcTschBlockDim(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores) const
    {
        return CalcTschNumBlocks(slices, cubeCores, vectorCores);
    }

private:
    /// Aborts without one, as the vendor's does.
    const fe::PlatFormInfos& chip() const;

    fe::PlatFormInfos* m_chip;
    uint64_t m_reserved = 0;
};

struct PlatformAscendCManager
{
    /// The chip of the case being run.
    static PlatformAscendC* GetInstance(const char* socVersion = nullptr);
};

} // namespace platform_ascendc
