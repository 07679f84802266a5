#pragma once

#include "registers.h"

// From registers into the UB. A form with a `PostLiteral` moves its pointer on afterwards.
namespace AscendC::Reg {

enum class StoreDist : uint8_t {
    DIST_NORM,
    DIST_NORM_B8,
    DIST_NORM_B16,
    DIST_NORM_B32,
    DIST_PACK_B16,
    DIST_PACK_B32,
    DIST_PACK_B64,
    DIST_PACK4_B32,
    DIST_INTLV_B8,
    DIST_INTLV_B16,
    DIST_INTLV_B32,
    DIST_FIRST_ELEMENT_B8,
    DIST_FIRST_ELEMENT_B16,
    DIST_FIRST_ELEMENT_B32,
};

} // namespace AscendC::Reg

namespace standin::device::reg {

struct StoreShape
{
    int unit;
    int kept;
};

constexpr StoreShape storeShapeOf(AscendC::Reg::StoreDist dist, int laneBytes)
{
    using AscendC::Reg::StoreDist;
    if (dist == StoreDist::DIST_NORM || (dist <= StoreDist::DIST_NORM_B32 && laneBytes == 8))
        return {laneBytes, laneBytes};
    // In the order of `StoreDist`.
    constexpr StoreShape shapes[] = {{},     {1, 1}, {2, 2}, {4, 4}, {2, 1}, {4, 2}, {8, 4},
                                     {4, 1}, {1, 1}, {2, 2}, {4, 4}, {1, 1}, {2, 2}, {4, 4}};
    return shapes[static_cast<int>(dist)];
}

} // namespace standin::device::reg

namespace AscendC::Reg {

template <class T = DefaultType, StoreDist dist = StoreDist::DIST_NORM, class U, class P>
void StoreAlign(P* dst, U& src, const MaskReg& mask)
{
    constexpr lanes::StoreShape shape = lanes::storeShapeOf(dist, sizeof(lanes::Lane<U>));
    if constexpr (dist >= StoreDist::DIST_FIRST_ELEMENT_B8)
        lanes::storeLeading(dst, lanes::vectorOf(src), shape.unit, shape.unit);
    else
        lanes::store(dst, lanes::vectorOf(src), shape.unit, shape.kept, mask);
}
template <class T = DefaultType, StoreDist dist = StoreDist::DIST_NORM, class U, class P>
void StoreAlign(P* dst, U& src, AddrReg offset, const MaskReg& mask)
{
    StoreAlign<T, dist>(lanes::advanced(dst, offset.bytes), src, mask);
}
template <class T = DefaultType, PostLiteral, StoreDist dist = StoreDist::DIST_NORM, class U,
          class P>
void StoreAlign(P*& dst, U& src, int32_t step, const MaskReg& mask)
{
    StoreAlign<T, dist>(dst, src, mask);
    dst += step;
}

/// The elements of two registers in turn. The device ignores the mask.
template <class T = DefaultType, StoreDist dist, class U, class P>
void StoreAlign(P* dst, U& src0, U& src1, const MaskReg& /*mask*/)
{
    constexpr lanes::StoreShape shape = lanes::storeShapeOf(dist, sizeof(lanes::Lane<U>));
    lanes::storePair(dst, src0.reg[0], src1.reg[0], shape.unit);
}
template <class T = DefaultType, StoreDist dist, class U, class P>
void StoreAlign(P* dst, U& src0, U& src1, AddrReg offset, const MaskReg& mask)
{
    StoreAlign<T, dist>(lanes::advanced(dst, offset.bytes), src0, src1, mask);
}

/// Eight blocks. Both strides count blocks.
template <class T = DefaultType, DataCopyMode, class U, class P>
void StoreAlign(P* dst, U& src, uint32_t blockStride, const MaskReg& mask)
{
    lanes::storeBlocks(dst, lanes::vectorOf(src), blockStride, mask);
}
template <class T = DefaultType, DataCopyMode, PostLiteral post, class U, class P>
void StoreAlign(P*& dst, U& src, uint32_t blockStride, uint32_t repeatStride, const MaskReg& mask)
{
    constexpr bool updates = post == PostLiteral::POST_MODE_UPDATE;
    P* moved = lanes::advanced(dst, static_cast<int16_t>(repeatStride) * device::blockBytes);
    lanes::storeBlocks(updates ? dst : moved, lanes::vectorOf(src), blockStride, mask);
    dst = updates ? moved : dst;
}

template <class T = DefaultType, MaskDist dist = MaskDist::DIST_NORM, class P>
void StoreAlign(P* dst, const MaskReg& src, AddrReg offset = {})
{
    lanes::storeMask(lanes::advanced(dst, offset.bytes), src, dist == MaskDist::DIST_PACK ? 2 : 1);
}
template <class T = DefaultType, PostLiteral, MaskDist dist = MaskDist::DIST_NORM, class P>
void StoreAlign(P*& dst, const MaskReg& src, int32_t bytes)
{
    StoreAlign<T, dist>(dst, src);
    dst = lanes::advanced(dst, bytes);
}

template <class T = DefaultType, class U, class P>
void Store(P* dst, U& src, uint32_t count = U::REG_NUM * lanes::registerBytes / sizeof(P))
{
    lanes::storeLeading(dst, lanes::vectorOf(src), int64_t{count} * sizeof(P), 1);
}
template <class T = DefaultType, PostLiteral = PostLiteral::POST_MODE_UPDATE, class U, class P>
void StoreUnAlign(P*& dst, U& src, UnalignReg& /*held*/, uint32_t count)
{
    Store(dst, src, count);
    dst += count;
}
/// What the last `Squeeze` kept.
template <class T = DefaultType, PostLiteral post = PostLiteral::POST_MODE_UPDATE, class U, class P,
          class = lanes::Lane<U>>
void StoreUnAlign(P* dst, U& src, UnalignReg& /*held*/)
{
    lanes::storeSqueezed(dst, lanes::vectorOf(src), post == PostLiteral::POST_MODE_UPDATE);
}
/// One bit for each lane.
template <class T = DefaultType, class P>
void StoreUnAlign(P*& dst, const MaskReg& src, UnalignReg& /*held*/)
{
    lanes::storeMask(dst, src, sizeof(P));
    dst = lanes::advanced(dst, 32 / sizeof(P));
}
template <class T = DefaultType, PostLiteral post = PostLiteral::POST_MODE_UPDATE, class P>
void StoreUnAlignPost(P*& dst, UnalignReg& /*held*/, int32_t step)
{
    dst += post == PostLiteral::POST_MODE_UPDATE ? step : 0;
}
template <class T = DefaultType, class P>
void StoreUnAlignPost(P* /*dst*/, UnalignReg& /*held*/)
{
}

/// The indices count elements. Of bytes, only the even lanes are stored.
template <class = DefaultType, class = DefaultType, class U, class Indices, class P>
void Scatter(P* base, U& src, Indices& indices, const MaskReg& mask)
{
    lanes::scatter(base, lanes::vectorOf(src), lanes::vectorOf(indices), mask);
}
template <class = DefaultType, class = DefaultType, class U, class Indices, class P>
void DataCopyScatter(P* base, U& src, Indices& indices, const MaskReg& mask)
{
    Scatter(base, src, indices, mask);
}

STANDIN_ALSO_NAMED(StoreAlign, DataCopy)
STANDIN_ALSO_NAMED(StoreUnAlign, DataCopyUnAlign)
STANDIN_ALSO_NAMED(StoreUnAlignPost, DataCopyUnAlignPost)

} // namespace AscendC::Reg
