#pragma once

#include "types.h"

enum class NpuArch : uint32_t {
    DAV_1001 = 1001,
    DAV_2002 = 2002,
    DAV_2102 = 2102,
    DAV_2201 = 2201,
    DAV_3002 = 3002,
    DAV_3003 = 3003,
    DAV_3102 = 3102,
    DAV_3113 = 3113,
    DAV_3510 = 3510,
    DAV_5102 = 5102,
    DAV_RESV = 0xFFFF,
};

namespace fe {

enum class LocalMemType { L0_A, L0_B, L0_C, L1, L2, UB, HBM, RESERVED };

/// The chip of a case.
class PlatFormInfos
{
public:
    std::string name;
    std::string family;
    uint32_t vectorCores = 0;
    uint32_t cubeCores = 0;
    uint32_t ubBlockBytes = 0;
    /// What `PlatformAscendC` answers, which can be less than the chip has.
    uint64_t ubBytes = 0;
    uint64_t l1Bytes = 0;
    uint64_t l2Bytes = 0;

    uint32_t GetCoreNum() const { return vectorCores; }
    uint32_t GetCoreNumByType(const std::string& type) const
    {
        return type == "VectorCore" ? vectorCores : cubeCores;
    }
    void GetLocalMemSize(const LocalMemType& memory, uint64_t& bytes) const;
    bool GetPlatformRes(const std::string& section, const std::string& key,
                        std::string& value) const;
    bool GetPlatformResWithLock(const std::string& section, const std::string& key,
                                std::string& value) const
    {
        return GetPlatformRes(section, key, value);
    }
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
    AS31XM1,
    ASCEND031,
    ASCEND035,
    ASCEND310,
    ASCEND610,
    ASCEND610Lite,
    ASCEND910_93,
    MC62,
    KIRINX90,
    KIRIN9030,
    ASCEND350,
    ASCEND910_95 = ASCEND950,
    RESERVED_VERSION = 99999,
};

class PlatformAscendC
{
public:
    explicit PlatformAscendC(fe::PlatFormInfos* chip)
        : m_chip(chip)
    {
    }

    uint32_t GetCoreNum() const { return m_chip->vectorCores; }
    uint32_t GetCoreNumAiv() const { return m_chip->vectorCores; }
    uint32_t GetCoreNumAic() const { return m_chip->cubeCores; }
    uint32_t GetCoreNumVector() const;
    void GetCoreMemSize(const CoreMemType& memory, uint64_t& bytes) const;
    void GetCoreMemBw(const CoreMemType& memory, uint64_t& bandwidth) const;
    void ReserveLocalMemory(ReservedSize size)
    {
        m_reserved = 8192U << static_cast<unsigned>(size);
    }
    uint32_t GetLibApiWorkSpaceSize() const;
    uint32_t GetVecRegLen() const;
    SocVersion GetSocVersion() const;
    NpuArch GetCurNpuArch() const;
    uint32_t CalcTschNumBlocks(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores) const;
    uint32_t CalcTschBlockDim(uint32_t slices, uint32_t cubeCores, uint32_t vectorCores) const
    {
        return CalcTschNumBlocks(slices, cubeCores, vectorCores);
    }

private:
    fe::PlatFormInfos* m_chip;
    uint64_t m_reserved = 0;
};

struct PlatformAscendCManager
{
    /// The chip of the case being run.
    static PlatformAscendC* GetInstance(const char* socVersion = nullptr);
};

} // namespace platform_ascendc
