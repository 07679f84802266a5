#pragma once

#include "tensor.h"

// A vector instruction has two forms: on the first `count` elements; or on the lanes that a mask
// picks from each of some repeats of 256 bytes, with strides in blocks.
namespace standin::device {

/// A mask argument: a number of leading lanes, or two words with a bit for each lane.
class Mask
{
public:
    template <class T, class = std::enable_if_t<std::is_convertible_v<T, uint64_t>>>
    Mask(T leading)
        : m_lanes{Lanes::Form::Leading, static_cast<uint64_t>(leading), 0, 0}
    {
    }
    Mask(const uint64_t* bits)
        : m_lanes{Lanes::Form::Bits, bits[0], bits[1], 0}
    {
    }

    /// Unless `isGiven`, the mask is a placeholder and the register counts.
    Lanes repeated(int64_t repeats, bool isGiven = true) const
    {
        return {isGiven ? m_lanes.form : Lanes::Form::Register, m_lanes.low, m_lanes.high, repeats};
    }

private:
    Lanes m_lanes;
};

inline Lanes first(uint32_t count, bool isGiven = true)
{
    // Only the 910B lets the register overrule a count.
    const bool byRegister = !isGiven && architecture() == 2201;
    return {byRegister ? Lanes::Form::Register : Lanes::Form::Count, count, 0, 1};
}

/// For a call whose parameter is wider than the instruction's field. A 950 loops instead.
inline int64_t fieldRepeats(int32_t repeats)
{
    return architecture() == 3510 ? repeats : Repeats(repeats).checked();
}

template <class T>
Operand scalarOperand(const T& value)
{
    return {{}, elementOf<T>, 0, 0, &value};
}

} // namespace standin::device

namespace AscendC {

struct UnaryRepeatParams
{
    UnaryRepeatParams() = default;
    UnaryRepeatParams(uint16_t dstBlock, uint16_t srcBlock, device::Field<uint8_t> dstRepeat,
                      device::Field<uint8_t> srcRepeat)
        : dstBlkStride(dstBlock)
        , srcBlkStride(srcBlock)
        , dstRepStride(dstRepeat.checked(false))
        , srcRepStride(srcRepeat.checked(false))
        , wideStrides{dstRepeat.lost(), srcRepeat.lost()}
    {
    }

    uint32_t blockNumber = 8;
    uint16_t dstBlkStride = 1;
    uint16_t srcBlkStride = 1;
    uint8_t dstRepStride = 8;
    uint8_t srcRepStride = 8;
    int64_t wideStrides[2] = {};

    template <class T>
    device::Operand target(const LocalTensor<T>& tensor) const
    {
        return tensor.operand(dstBlkStride, dstRepStride, wideStrides[0]);
    }
    template <class T>
    device::Operand source(const LocalTensor<T>& tensor) const
    {
        return tensor.operand(srcBlkStride, srcRepStride, wideStrides[1]);
    }
};

struct BinaryRepeatParams
{
    BinaryRepeatParams() = default;
    BinaryRepeatParams(uint8_t dstBlock, uint8_t src0Block, uint8_t src1Block,
                       device::Field<uint8_t> dstRepeat, device::Field<uint8_t> src0Repeat,
                       device::Field<uint8_t> src1Repeat)
        : dstBlkStride(dstBlock)
        , src0BlkStride(src0Block)
        , src1BlkStride(src1Block)
        , dstRepStride(dstRepeat.checked(false))
        , src0RepStride(src0Repeat.checked(false))
        , src1RepStride(src1Repeat.checked(false))
        , wideStrides{dstRepeat.lost(), src0Repeat.lost(), src1Repeat.lost()}
    {
    }

    uint32_t blockNumber = 8;
    uint8_t dstBlkStride = 1;
    uint8_t src0BlkStride = 1;
    uint8_t src1BlkStride = 1;
    uint8_t dstRepStride = 8;
    uint8_t src0RepStride = 8;
    uint8_t src1RepStride = 8;
    int64_t wideStrides[3] = {};

    template <class T>
    device::Operand target(const LocalTensor<T>& tensor) const
    {
        return tensor.operand(dstBlkStride, dstRepStride, wideStrides[0]);
    }
    template <class T>
    device::Operand left(const LocalTensor<T>& tensor) const
    {
        return tensor.operand(src0BlkStride, src0RepStride, wideStrides[1]);
    }
    template <class T>
    device::Operand right(const LocalTensor<T>& tensor) const
    {
        return tensor.operand(src1BlkStride, src1RepStride, wideStrides[2]);
    }
};

enum class MaskMode : uint8_t { NORMAL, COUNTER };

/// From here on a mask counts the elements of all repeats together.
inline void SetMaskCount()
{
    device::setCounterMode(true);
}
inline void SetMaskNorm()
{
    device::setCounterMode(false);
}
template <class T, MaskMode = MaskMode::NORMAL>
void SetVectorMask(uint64_t high, uint64_t low)
{
    device::setMask({device::Lanes::Form::Bits, low, high, 0});
}
template <class T, MaskMode = MaskMode::NORMAL>
void SetVectorMask(int32_t length)
{
    device::setMask(device::Mask(length).repeated(0));
}
inline void ResetMask()
{
    SetVectorMask<half>(~uint64_t{0}, ~uint64_t{0});
}

} // namespace AscendC
