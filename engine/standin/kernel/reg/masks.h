#pragma once

#include "registers.h"

namespace AscendC::Reg {

enum class MaskPattern : uint8_t {
    ALL,
    VL1,
    VL2,
    VL3,
    VL4,
    VL8,
    VL16,
    VL32,
    VL64,
    VL128,
    M3,
    M4,
    H,
    Q,
    ALLF = 15,
};

template <class T, MaskPattern pattern = MaskPattern::ALL, const RegTrait& trait = RegTraitNumOne>
MaskReg CreateMask()
{
    constexpr int width = sizeof(T) / trait.REG_NUM;
    constexpr int all = lanes::registerBytes / width;
    constexpr int counts[] = {all, 1,   2,   3,   4,       8,       16, 32,
                              64,  128, all, all, all / 2, all / 4, 0,  0};
    constexpr int count = counts[static_cast<int>(pattern)];
    constexpr int step = pattern == MaskPattern::M3 ? 3 : pattern == MaskPattern::M4 ? 4 : 1;
    MaskReg mask;
    lanes::setLanes(mask, width, count, step);
    return mask;
}

/// Takes one register's lanes off `remaining`.
template <class T, const RegTrait& trait = RegTraitNumOne>
MaskReg UpdateMask(uint32_t& remaining)
{
    constexpr int width = sizeof(T) / trait.REG_NUM;
    constexpr uint32_t all = lanes::registerBytes / width;
    MaskReg mask;
    lanes::setLanes(mask, width, remaining, 1);
    remaining = remaining < all ? 0 : remaining - all;
    return mask;
}

template <class T>
MaskReg MoveMask()
{
    MaskReg mask;
    lanes::maskFromVectorMask(mask, sizeof(T));
    return mask;
}

template <class T = DefaultType, int16_t part, class U>
void MaskGenWithRegTensor(MaskReg& dst, U& src)
{
    constexpr int width = sizeof(lanes::Lane<U>);
    lanes::maskFromBits(dst, src.reg[0], part * 32 / width, width);
}

// Each of these has a second name that begins with "Mask".
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_MASK_LOGIC(Name, operation)                                                        \
    inline void Name(MaskReg& dst, const MaskReg& src0, const MaskReg& src1, const MaskReg& mask)  \
    {                                                                                              \
        lanes::combineMasks(device::Operation::operation, dst, src0, src1, mask);                  \
    }
#define STANDIN_MASK_CALLS(NotName, MoveName, SelectName, PackName, UnPackName, ZipName,           \
                           UnzipName)                                                              \
    inline void NotName(MaskReg& dst, const MaskReg& src, const MaskReg& mask)                     \
    {                                                                                              \
        lanes::combineMasks(device::Operation::Not, dst, src, src, mask);                          \
    }                                                                                              \
    inline void MoveName(MaskReg& dst, const MaskReg& src,                                         \
                         const lanes::Predicate& mask = lanes::everyLane)                          \
    {                                                                                              \
        lanes::combineMasks(device::Operation::And, dst, src, src, mask);                          \
    }                                                                                              \
    inline void SelectName(MaskReg& dst, const MaskReg& src0, const MaskReg& src1,                 \
                           const MaskReg& mask)                                                    \
    {                                                                                              \
        lanes::selectMasks(dst, src0, src1, mask);                                                 \
    }                                                                                              \
    template <HighLowPart part = HighLowPart::LOWEST>                                              \
    void PackName(MaskReg& dst, const MaskReg& src)                                                \
    {                                                                                              \
        lanes::packMask(dst, src, part == HighLowPart::HIGHEST, false);                            \
    }                                                                                              \
    template <HighLowPart part = HighLowPart::LOWEST>                                              \
    void UnPackName(MaskReg& dst, const MaskReg& src)                                              \
    {                                                                                              \
        lanes::packMask(dst, src, part == HighLowPart::HIGHEST, true);                             \
    }                                                                                              \
    template <class T>                                                                             \
    void ZipName(MaskReg& dst0, MaskReg& dst1, const MaskReg& src0, const MaskReg& src1)           \
    {                                                                                              \
        lanes::interleaveMasks(dst0, dst1, src0, src1, sizeof(T), false);                          \
    }                                                                                              \
    template <class T>                                                                             \
    void UnzipName(MaskReg& dst0, MaskReg& dst1, const MaskReg& src0, const MaskReg& src1)         \
    {                                                                                              \
        lanes::interleaveMasks(dst0, dst1, src0, src1, sizeof(T), true);                           \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_MASK_LOGIC(And, And)
STANDIN_MASK_LOGIC(Or, Or)
STANDIN_MASK_LOGIC(Xor, Xor)
STANDIN_MASK_LOGIC(MaskAnd, And)
STANDIN_MASK_LOGIC(MaskOr, Or)
STANDIN_MASK_LOGIC(MaskXor, Xor)
STANDIN_MASK_CALLS(Not, Move, Select, Pack, UnPack, Interleave, DeInterleave)
STANDIN_MASK_CALLS(MaskNot, MaskMov, MaskSel, MaskPack, MaskUnPack, MaskInterleave,
                   MaskDeInterleave)

} // namespace AscendC::Reg
