#pragma once

#include "registers.h"

// From the UB into registers. A form with a `PostLiteral` moves its pointer on afterwards.
namespace AscendC::Reg {

enum class LoadDist : uint8_t {
    DIST_NORM,
    DIST_BRC_B8,
    DIST_BRC_B16,
    DIST_BRC_B32,
    DIST_BLK,
    DIST_US_B8,
    DIST_US_B16,
    DIST_DS_B8,
    DIST_DS_B16,
    DIST_DINTLV_B8,
    DIST_DINTLV_B16,
    DIST_DINTLV_B32,
    DIST_UNPACK_B8,
    DIST_UNPACK_B16,
    DIST_UNPACK_B32,
    DIST_UNPACK4_B8,
    DIST_E2B_B16,
    DIST_E2B_B32,
};

} // namespace AscendC::Reg

namespace standin::device::reg {

struct LoadShape
{
    Spread spread;
    int unit;
};

/// In the order of `LoadDist`.
inline constexpr LoadShape loadShapes[] = {
    {Spread::Plain, 1},      {Spread::First, 1},      {Spread::First, 2},
    {Spread::First, 4},      {Spread::First, 32},     {Spread::Twice, 1},
    {Spread::Twice, 2},      {Spread::EveryOther, 1}, {Spread::EveryOther, 2},
    {Spread::EveryOther, 1}, {Spread::EveryOther, 2}, {Spread::EveryOther, 4},
    {Spread::Doubled, 1},    {Spread::Doubled, 2},    {Spread::Doubled, 4},
    {Spread::Quadrupled, 1}, {Spread::ToBlocks, 2},   {Spread::ToBlocks, 4},
};
template <AscendC::Reg::LoadDist dist>
inline constexpr LoadShape loadShape = loadShapes[static_cast<int>(dist)];

} // namespace standin::device::reg

namespace AscendC::Reg {

template <class T = DefaultType, LoadDist dist = LoadDist::DIST_NORM, class U, class P,
          class = lanes::Lane<U>>
void LoadAlign(U& dst, P* src, AddrReg offset = {})
{
    lanes::load(lanes::vectorOf(dst), lanes::advanced(src, offset.bytes),
                lanes::loadShape<dist>.spread, lanes::loadShape<dist>.unit);
}
template <class T = DefaultType, PostLiteral, LoadDist dist = LoadDist::DIST_NORM, class U, class P,
          class = lanes::Lane<U>>
void LoadAlign(U& dst, P*& src, int32_t step)
{
    LoadAlign<T, dist>(dst, src);
    src += step;
}

/// The even elements go to the first register, and the odd ones to the second.
template <class T = DefaultType, LoadDist dist, class U, class P>
void LoadAlign(U& dst0, U& dst1, P* src, AddrReg offset = {})
{
    lanes::loadPair(dst0.reg[0], dst1.reg[0], lanes::advanced(src, offset.bytes),
                    lanes::loadShape<dist>.unit);
}
template <class T = DefaultType, PostLiteral, LoadDist dist, class U, class P>
void LoadAlign(U& dst0, U& dst1, P*& src, int32_t step)
{
    LoadAlign<T, dist>(dst0, dst1, src);
    src += step;
}

/// Eight blocks. Both strides count blocks.
template <class T = DefaultType, DataCopyMode, class U, class P>
void LoadAlign(U& dst, P* src, uint32_t blockStride, const MaskReg& mask)
{
    lanes::loadBlocks(lanes::vectorOf(dst), src, blockStride, mask);
}
template <class T = DefaultType, DataCopyMode, PostLiteral post, class U, class P>
void LoadAlign(U& dst, P*& src, uint32_t blockStride, uint32_t repeatStride, const MaskReg& mask)
{
    constexpr bool updates = post == PostLiteral::POST_MODE_UPDATE;
    P* moved = lanes::advanced(src, static_cast<int16_t>(repeatStride) * device::blockBytes);
    lanes::loadBlocks(lanes::vectorOf(dst), updates ? src : moved, blockStride, mask);
    src = updates ? moved : src;
}

template <class T = DefaultType, MaskDist dist = MaskDist::DIST_NORM, class P>
void LoadAlign(MaskReg& dst, P* src, AddrReg offset = {})
{
    constexpr int bytes = dist == MaskDist::DIST_US ? 16 : dist == MaskDist::DIST_DS ? 64 : 32;
    lanes::loadMask(dst, lanes::advanced(src, offset.bytes), bytes);
}
template <class T = DefaultType, PostLiteral, MaskDist dist = MaskDist::DIST_NORM, class P>
void LoadAlign(MaskReg& dst, P*& src, int32_t bytes)
{
    LoadAlign<T, dist>(dst, src);
    src = lanes::advanced(src, bytes);
}

template <class T = DefaultType, class U, class P>
void Load(U& dst, P* src)
{
    lanes::load(lanes::vectorOf(dst), src, lanes::Spread::Unaligned, 1);
}
template <class T = DefaultType, class P>
void LoadUnAlignPre(UnalignReg& /*held*/, P* /*src*/, AddrReg /*offset*/ = {})
{
}
template <class T = DefaultType, class U, class P>
void LoadUnAlign(U& dst, UnalignReg& /*held*/, P* src)
{
    Load(dst, src);
}
template <class T = DefaultType, class U, class P>
void LoadUnAlign(U& dst, UnalignReg& /*held*/, P* src, AddrReg offset, uint32_t /*unused*/)
{
    Load(dst, lanes::advanced(src, offset.bytes));
}
template <class T = DefaultType, PostLiteral = PostLiteral::POST_MODE_UPDATE, class U, class P>
void LoadUnAlign(U& dst, UnalignReg& /*held*/, P*& src, uint32_t step)
{
    Load(dst, src);
    src += static_cast<int32_t>(step);
}

/// The indices count elements.
template <class = DefaultType, class P, class = DefaultType, class U, class Indices>
void Gather(U& dst, P* base, Indices& indices, const MaskReg& mask)
{
    lanes::gather(lanes::vectorOf(dst), base, sizeof(P), lanes::vectorOf(indices), mask);
}
template <class = DefaultType, class P, class = DefaultType, class U, class Indices>
void DataCopyGather(U& dst, P* base, Indices& indices, const MaskReg& mask)
{
    Gather(dst, base, indices, mask);
}
/// The first eight offsets count bytes, and each names a block.
template <class T = DefaultType, class U, class Offsets, class P>
void GatherB(U& dst, P* base, Offsets& offsets, const MaskReg& mask)
{
    lanes::gatherBlocks(lanes::vectorOf(dst), base, lanes::vectorOf(offsets), mask);
}

STANDIN_ALSO_NAMED(LoadAlign, DataCopy)
STANDIN_ALSO_NAMED(LoadUnAlignPre, DataCopyUnAlignPre)
STANDIN_ALSO_NAMED(LoadUnAlign, DataCopyUnAlign)
STANDIN_ALSO_NAMED(GatherB, DataCopyGatherB)

} // namespace AscendC::Reg
