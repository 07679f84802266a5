#pragma once

#include "../copy.h"

// The copy forms that only a 950 has.
namespace AscendC {

/// The strides count bytes, from the start of one round to the start of the next.
struct LoopModeParams
{
    LoopModeParams() = default;
    LoopModeParams(uint32_t inner, uint32_t outer, uint64_t innerSource, uint64_t innerTarget,
                   uint64_t outerSource, uint64_t outerTarget)
        : loop1Size(inner)
        , loop2Size(outer)
        , loop1SrcStride(innerSource)
        , loop1DstStride(innerTarget)
        , loop2SrcStride(outerSource)
        , loop2DstStride(outerTarget)
    {
    }

    uint32_t loop1Size = 0;
    uint32_t loop2Size = 0;
    uint64_t loop1SrcStride = 0;
    uint64_t loop1DstStride = 0;
    uint64_t loop2SrcStride = 0;
    uint64_t loop2DstStride = 0;
};

enum class DataCopyMVType : uint8_t { UB_TO_OUT, OUT_TO_UB };

/// Until it is reset, each copy in that direction is made once for each round of two loops.
inline void SetLoopModePara(const LoopModeParams& loops, DataCopyMVType direction)
{
    device::setCopyLoops(direction == DataCopyMVType::OUT_TO_UB,
                         {loops.loop1Size, static_cast<int64_t>(loops.loop1SrcStride),
                          static_cast<int64_t>(loops.loop1DstStride)},
                         {loops.loop2Size, static_cast<int64_t>(loops.loop2SrcStride),
                          static_cast<int64_t>(loops.loop2DstStride)});
}
inline void ResetLoopModePara(DataCopyMVType direction)
{
    device::setCopyLoops(direction == DataCopyMVType::OUT_TO_UB, {}, {});
}

struct NdDmaConfig
{
    static constexpr uint16_t unsetPad = 0xFFFF;

    bool isNearestValueMode = false;
    /// Unless unset, these hold for every axis.
    uint16_t loopLpSize = unsetPad;
    uint16_t loopRpSize = unsetPad;
    bool ascOptimize = false;
};
using MultiCopyConfig = NdDmaConfig;
inline constexpr NdDmaConfig kDefaultNdDmaConfig;
inline constexpr NdDmaConfig kDefaultMultiCopyConfig;

/// The innermost axis comes first, and all count elements.
template <uint8_t rank>
struct MultiCopyLoopInfo
{
    uint64_t loopSrcStride[rank] = {};
    uint32_t loopDstStride[rank] = {};
    uint32_t loopSize[rank] = {};
    uint8_t loopLpSize[rank] = {};
    uint8_t loopRpSize[rank] = {};
};
template <uint8_t rank>
using NdDmaLoopInfo = MultiCopyLoopInfo<rank>;

template <class T, uint8_t rank>
struct MultiCopyParams
{
    MultiCopyLoopInfo<rank> loopInfo;
    T constantValue;
};
template <class T, uint8_t rank>
using NdDmaParams = MultiCopyParams<T, rank>;

template <class T, uint8_t rank, const NdDmaConfig& config = kDefaultNdDmaConfig>
void DataCopy(const LocalTensor<T>& dst, const GlobalTensor<T>& src,
              const MultiCopyParams<T, rank>& copy)
{
    static_assert(rank >= 1 && rank <= device::maxCopyAxes);
    const MultiCopyLoopInfo<rank>& loops = copy.loopInfo;
    device::CopyAxis axes[device::maxCopyAxes];
    for (int axis = 0; axis < rank; ++axis) {
        axes[axis] = {
            loops.loopSize[axis], static_cast<int64_t>(loops.loopSrcStride[axis]),
            loops.loopDstStride[axis],
            config.loopLpSize == config.unsetPad ? loops.loopLpSize[axis] : config.loopLpSize,
            config.loopRpSize == config.unsetPad ? loops.loopRpSize[axis] : config.loopRpSize};
    }
    device::copyAxes(dst.place, src.place, sizeof(T), axes,
                     config.isNearestValueMode ? nullptr : &copy.constantValue);
}

inline void NdDmaDci() {}

} // namespace AscendC
