#pragma once

#include "lanes.h"

// Instructions that fill a tensor, or move its elements without changing them.
namespace AscendC {

template <class T, bool isSetMask = true>
void Duplicate(const LocalTensor<T>& dst, device::Same<T> value, int32_t count)
{
    device::move(dst.operand(), device::scalarOperand(value), device::first(count));
}
template <class T, bool isSetMask = true>
void Duplicate(const LocalTensor<T>& dst, device::Same<T> value, device::Mask mask,
               device::Repeats repeats, uint16_t blockStride, uint8_t repeatStride)
{
    device::move(dst.operand(blockStride, repeatStride), device::scalarOperand(value),
                 mask.repeated(repeats, isSetMask));
}

template <class T>
void ArithProgression(const LocalTensor<T>& dst, device::Same<T> start, device::Same<T> step,
                      int32_t count)
{
    device::countUp(dst.operand(), start, step, device::first(count));
}
template <class T>
void Arange(const LocalTensor<T>& dst, device::Same<T> start, device::Same<T> step, int32_t count)
{
    ArithProgression(dst, start, step, count);
}
template <class T>
void CreateVecIndex(const LocalTensor<T>& dst, device::Same<T> start, uint32_t count)
{
    ArithProgression(dst, start, 1, count);
}
template <class T>
void CreateVecIndex(const LocalTensor<T>& dst, device::Same<T> start, device::Mask mask,
                    device::Repeats repeats, uint16_t blockStride, uint8_t repeatStride)
{
    device::countUp(dst.operand(blockStride, repeatStride), start, 1, mask.repeated(repeats));
}

struct CopyRepeatParams
{
    uint16_t dstStride = 0;
    uint16_t srcStride = 0;
    uint16_t dstRepeatSize = 8;
    uint16_t srcRepeatSize = 8;
};

template <class T, bool isSetMask = true>
void Copy(const LocalTensor<T>& dst, const LocalTensor<T>& src, device::Mask mask,
          device::Repeats repeats, const CopyRepeatParams& strides)
{
    device::move(dst.operand(strides.dstStride, strides.dstRepeatSize),
                 src.operand(strides.srcStride, strides.srcRepeatSize),
                 mask.repeated(repeats, isSetMask));
}
template <class T, bool isSetMask = true>
void Copy(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint32_t count)
{
    device::move(dst.operand(), src.operand(), device::first(count));
}

struct BrcbRepeatParams
{
    BrcbRepeatParams() = default;
    BrcbRepeatParams(uint16_t block, uint16_t repeat)
        : dstBlkStride(block)
        , dstRepStride(repeat)
    {
    }

    uint16_t dstBlkStride = 1;
    uint16_t dstRepStride = 8;
};

/// Each repeat takes eight elements, and fills a block with each.
template <class T>
void Brcb(const LocalTensor<T>& dst, const LocalTensor<T>& src, device::Repeats repeats,
          const BrcbRepeatParams& strides)
{
    device::spreadToBlocks(dst.operand(strides.dstBlkStride, strides.dstRepStride), src.place,
                           repeats);
}

template <class T, int32_t rank, int32_t axis, bool isReuseSource = false, class... Scratch>
void Broadcast(const LocalTensor<T>& dst, const LocalTensor<T>& src, const uint32_t* dstShape,
               const uint32_t* srcShape, const Scratch&... /*scratch*/)
{
    device::broadcast(dst.operand(), src.place, dstShape, srcShape, rank);
}
template <class T, int32_t rank, int32_t axis, bool isReuseSource = false, class... Scratch>
void BroadCast(const LocalTensor<T>& dst, const LocalTensor<T>& src, const uint32_t* dstShape,
               const uint32_t* srcShape, const Scratch&... /*scratch*/)
{
    Broadcast<T, rank, axis>(dst, src, dstShape, srcShape);
}

template <class T>
void Gather(const LocalTensor<T>& dst, const LocalTensor<T>& src,
            const LocalTensor<uint32_t>& offsets, uint32_t base, uint32_t count)
{
    device::gather(dst.operand(), src.operand(), offsets.place, base, device::first(count), false);
}
template <class T>
void Gather(const LocalTensor<T>& dst, const LocalTensor<T>& src,
            const LocalTensor<uint32_t>& offsets, uint32_t base, device::Mask mask,
            device::Repeats repeats, uint16_t dstRepStride)
{
    device::gather(dst.operand(1, dstRepStride), src.operand(), offsets.place, base,
                   mask.repeated(repeats), false);
}
template <class T>
void Scatter(const LocalTensor<T>& dst, const LocalTensor<T>& src,
             const LocalTensor<uint32_t>& offsets, uint32_t base, uint32_t count)
{
    device::gather(dst.operand(), src.operand(), offsets.place, base, device::first(count), true);
}

struct GatherMaskParams
{
    GatherMaskParams() = default;
    GatherMaskParams(uint8_t block, uint16_t repeats, uint16_t repeat, uint8_t patternRepeat)
        : src0BlockStride(block)
        , repeatTimes(repeats)
        , src0RepeatStride(repeat)
        , src1RepeatStride(patternRepeat)
    {
    }

    uint8_t src0BlockStride = 1;
    uint16_t repeatTimes = 0;
    uint16_t src0RepeatStride = 8;
    uint8_t src1RepeatStride = 8;
};

/// With `counts`, each repeat has `mask` elements; without, 256 bytes.
template <class T, class U>
void GatherMask(const LocalTensor<T>& dst, const LocalTensor<T>& src, const LocalTensor<U>& pattern,
                bool counts, uint32_t mask, const GatherMaskParams& strides, uint64_t& kept)
{
    const device::Operand bits = pattern.operand(1, strides.src1RepeatStride);
    kept = device::compress(
        dst.place, src.operand(strides.src0BlockStride, strides.src0RepeatStride), &bits, 0,
        counts ? mask : device::repeatBytes / sizeof(T), strides.repeatTimes);
}
template <class T>
void GatherMask(const LocalTensor<T>& dst, const LocalTensor<T>& src, uint8_t pattern, bool counts,
                uint32_t mask, const GatherMaskParams& strides, uint64_t& kept)
{
    kept = device::compress(
        dst.place, src.operand(strides.src0BlockStride, strides.src0RepeatStride), nullptr, pattern,
        counts ? mask : device::repeatBytes / sizeof(T), strides.repeatTimes);
}

enum class TransposeType : uint8_t {
    TRANSPOSE_TYPE_NONE,
    TRANSPOSE_ND2ND_B16,
    TRANSPOSE_NCHW2NHWC,
    TRANSPOSE_NHWC2NCHW,
};

struct TransposeParamsExt
{
    uint16_t nSize = 0;
    uint16_t cSize = 0;
    uint16_t hSize = 0;
    uint16_t wSize = 0;
    TransposeType transposeType = TransposeType::TRANSPOSE_ND2ND_B16;
};

/// Of 16 by 16 elements.
template <class T>
void Transpose(const LocalTensor<T>& dst, const LocalTensor<T>& src)
{
    device::transpose(dst.operand(), src.place, 1, 16, 16);
}
template <class T>
void Transpose(const LocalTensor<T>& dst, const LocalTensor<T>& src,
               const LocalTensor<uint8_t>& /*scratch*/, const TransposeParamsExt& shape)
{
    const int64_t pixels = int64_t{shape.hSize} * shape.wSize;
    if (shape.transposeType == TransposeType::TRANSPOSE_NCHW2NHWC)
        device::transpose(dst.operand(), src.place, shape.nSize, shape.cSize, pixels);
    else if (shape.transposeType == TransposeType::TRANSPOSE_NHWC2NCHW)
        device::transpose(dst.operand(), src.place, shape.nSize, pixels, shape.cSize);
    else
        Transpose(dst, src);
}

constexpr int32_t NCHW_CONV_ADDR_LIST_SIZE = 16;

struct TransDataTo5HDParams
{
    TransDataTo5HDParams() = default;
    TransDataTo5HDParams(bool dstHigh, bool srcHigh, uint8_t repeats, uint16_t dstStride,
                         uint16_t srcStride)
        : dstHighHalf(dstHigh)
        , srcHighHalf(srcHigh)
        , repeatTimes(repeats)
        , dstRepStride(dstStride)
        , srcRepStride(srcStride)
    {
    }

    bool dstHighHalf = false;
    bool srcHighHalf = false;
    uint8_t repeatTimes = 1;
    uint16_t dstRepStride = 0;
    uint16_t srcRepStride = 0;

    device::BlockTransposition of(device::Element element) const
    {
        return {element, {}, {}, dstHighHalf, srcHighHalf, repeatTimes, dstRepStride, srcRepStride};
    }
};

/// Takes sixteen blocks as the rows of a matrix, and writes its columns to sixteen others.
template <class T>
void TransDataTo5HD(const LocalTensor<T> (&dst)[16], const LocalTensor<T> (&src)[16],
                    const TransDataTo5HDParams& repeats)
{
    device::BlockTransposition blocks = repeats.of(device::elementOf<T>);
    for (int index = 0; index < 16; ++index) {
        blocks.targets[index] = dst[index].place;
        blocks.sources[index] = src[index].place;
    }
    device::transposeBlocks(blocks);
}
template <class T>
void TransDataTo5HD(const uint64_t* dst, const uint64_t* src, const TransDataTo5HDParams& repeats)
{
    device::BlockTransposition blocks = repeats.of(device::elementOf<T>);
    for (int index = 0; index < 16; ++index) {
        blocks.targets[index] = device::localAt(dst[index]);
        blocks.sources[index] = device::localAt(src[index]);
    }
    device::transposeBlocks(blocks);
}

} // namespace AscendC
