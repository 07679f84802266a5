#pragma once

#include "registers.h"

// Calls that fill lanes or move them, within and between registers.
namespace AscendC {

enum class SpecialPurposeReg : uint8_t { AR };

/// The bytes that were squeezed and stored since `ClearSpr`.
template <SpecialPurposeReg>
int64_t GetSpr()
{
    return device::reg::squeezedBytes();
}
template <SpecialPurposeReg>
void ClearSpr()
{
    device::reg::squeezedBytes() = 0;
}

namespace Reg {

using AscendC::ClearSpr;
using AscendC::GetSpr;

template <class T = DefaultType, class Scalar, class U, class = lanes::Lane<U>>
void Duplicate(U& dst, Scalar scalar)
{
    const auto value = static_cast<lanes::Lane<U>>(scalar);
    lanes::move(lanes::vectorOf(dst), lanes::filledWith(value), lanes::everyLane, {});
}
template <class T = DefaultType, MaskMergeMode mode = MaskMergeMode::ZEROING, class Scalar, class U,
          class = std::enable_if_t<!std::is_same_v<Scalar, U>>>
void Duplicate(U& dst, Scalar scalar, const MaskReg& mask)
{
    const auto value = static_cast<lanes::Lane<U>>(scalar);
    lanes::move(lanes::vectorOf(dst), lanes::filledWith(value), mask, lanes::others<mode>);
}
template <class T = DefaultType, HighLowPart lane = HighLowPart::LOWEST,
          MaskMergeMode mode = MaskMergeMode::ZEROING, class U>
void Duplicate(U& dst, const U& src, const MaskReg& mask)
{
    lanes::spreadLane(lanes::vectorOf(dst), lanes::vectorOf(src), lane == HighLowPart::HIGHEST,
                      mask, lanes::others<mode>);
}

enum class IndexOrder : uint8_t { INCREASE_ORDER, DECREASE_ORDER };

/// Where the lanes descend, the scalar is the last of them.
template <class T = DefaultType, IndexOrder order = IndexOrder::INCREASE_ORDER, class Scalar,
          class U>
void Arange(U& dst, Scalar scalar)
{
    const auto value = static_cast<lanes::Lane<U>>(scalar);
    lanes::countFrom(lanes::vectorOf(dst), &value, order == IndexOrder::DECREASE_ORDER);
}

template <class T = DefaultType, MaskMergeMode mode = MaskMergeMode::MERGING, class U,
          class = lanes::Lane<U>>
void Move(U& dst, const U& src, const lanes::Predicate& mask = lanes::everyLane)
{
    lanes::move(lanes::vectorOf(dst), lanes::vectorOf(src), mask, lanes::others<mode>);
}

template <class T = DefaultType, class U, class = lanes::Lane<U>>
void Select(U& dst, const U& src0, const U& src1, const MaskReg& mask)
{
    lanes::select(lanes::vectorOf(dst), lanes::vectorOf(src0), lanes::vectorOf(src1), mask);
}

template <class T = DefaultType, class U, class = lanes::Lane<U>>
void Interleave(U& dst0, U& dst1, const U& src0, const U& src1)
{
    lanes::interleave(lanes::vectorOf(dst0), lanes::vectorOf(dst1), lanes::vectorOf(src0),
                      lanes::vectorOf(src1), false);
}
template <class T = DefaultType, class U, class = lanes::Lane<U>>
void DeInterleave(U& dst0, U& dst1, const U& src0, const U& src1)
{
    lanes::interleave(lanes::vectorOf(dst0), lanes::vectorOf(dst1), lanes::vectorOf(src0),
                      lanes::vectorOf(src1), true);
}

template <class = DefaultType, class = DefaultType, HighLowPart part = HighLowPart::LOWEST,
          class To, class From, class = lanes::Lane<To>>
void Pack(To& dst, const From& src)
{
    lanes::repack(lanes::vectorOf(dst), lanes::vectorOf(src), part == HighLowPart::HIGHEST);
}
template <class = DefaultType, class = DefaultType, HighLowPart part = HighLowPart::LOWEST,
          class To, class From, class = lanes::Lane<To>>
void UnPack(To& dst, const From& src)
{
    lanes::repack(lanes::vectorOf(dst), lanes::vectorOf(src), part == HighLowPart::HIGHEST);
}

/// An index wraps at the end of the register.
template <class = DefaultType, class = DefaultType, class U, class Indices, class = lanes::Lane<U>>
void Gather(U& dst, const U& src, const Indices& indices)
{
    lanes::permute(lanes::vectorOf(dst), lanes::vectorOf(src), lanes::vectorOf(indices));
}

enum class GatherMaskMode : uint8_t { NO_STORE_REG, STORE_REG };

template <class T = DefaultType, GatherMaskMode mode = GatherMaskMode::NO_STORE_REG, class U>
void Squeeze(U& dst, const U& src, const MaskReg& mask)
{
    lanes::squeeze(lanes::vectorOf(dst), lanes::vectorOf(src), mask,
                   mode == GatherMaskMode::STORE_REG);
}
template <class T = DefaultType, class U>
void Unsqueeze(U& dst, const MaskReg& mask)
{
    lanes::countBefore(lanes::vectorOf(dst), mask);
}

STANDIN_ALSO_NAMED(Move, Copy)
STANDIN_ALSO_NAMED(Squeeze, GatherMask)
STANDIN_ALSO_NAMED(Unsqueeze, PrefixSum)

} // namespace Reg
} // namespace AscendC
