#pragma once

#include "lanes.h"

namespace AscendC {

/// In the order of `device::Results`. An index has the bits of an unsigned integer.
enum class ReduceOrder : uint8_t {
    ORDER_VALUE_INDEX,
    ORDER_INDEX_VALUE,
    ORDER_ONLY_VALUE,
    ORDER_ONLY_INDEX,
};

/// A reduces nothing and R reduces its axis, so AR gives one result for each row.
namespace Pattern::Reduce {
struct AR;
struct RA;
} // namespace Pattern::Reduce

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_REDUCE_AXIS(Name, reduction)                                                       \
    template <class T, class Axes, bool isReuseSource = false>                                     \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, const uint32_t* shape,         \
              bool rowsArePadded)                                                                  \
    {                                                                                              \
        constexpr int64_t perBlock = device::blockBytes / sizeof(T);                               \
        device::reduceAxis(device::Reduction::reduction, dst.operand(), src.operand(), shape[0],   \
                           shape[1], device::roundedUp(shape[1], rowsArePadded ? perBlock : 1),    \
                           std::is_same_v<Axes, Pattern::Reduce::AR>);                             \
    }                                                                                              \
    template <class T, class Axes, bool isReuseSource = false>                                     \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                                \
              const LocalTensor<uint8_t>& /*scratch*/, const uint32_t* shape, bool rowsArePadded)  \
    {                                                                                              \
        Name<T, Axes>(dst, src, shape, rowsArePadded);                                             \
    }

#define STANDIN_REDUCE(Name)                                                                       \
    template <class T, bool isSetMask = true>                                                      \
    void Reduce##Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                        \
                      const LocalTensor<T>& /*scratch*/, int32_t count, bool withIndex = false)    \
    {                                                                                              \
        device::reduce(device::Reduction::Name, device::Group::All,                                \
                       withIndex ? device::Results::ValueIndex : device::Results::Value,           \
                       dst.operand(), src.operand(), device::first(count, isSetMask));             \
    }                                                                                              \
    template <class T>                                                                             \
    void Reduce##Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                        \
                      const LocalTensor<T>& /*scratch*/, device::Mask mask, int32_t repeats,       \
                      int32_t srcRepStride, bool withIndex = false)                                \
    {                                                                                              \
        device::reduce(device::Reduction::Name, device::Group::All,                                \
                       withIndex ? device::Results::ValueIndex : device::Results::Value,           \
                       dst.operand(), src.operand(1, srcRepStride), mask.repeated(repeats));       \
    }                                                                                              \
    template <class T, bool isSetMask = true>                                                      \
    void WholeReduce##Name(const LocalTensor<T>& dst, const LocalTensor<T>& src,                   \
                           device::Mask mask, int32_t repeats, int32_t dstRepStride,               \
                           int32_t srcBlkStride, int32_t srcRepStride,                             \
                           ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX)                     \
    {                                                                                              \
        device::reduce(device::Reduction::Name, device::Group::Repeat,                             \
                       static_cast<device::Results>(order), dst.operand(1, dstRepStride),          \
                       src.operand(srcBlkStride, srcRepStride),                                    \
                       mask.repeated(device::fieldRepeats(repeats), isSetMask));                   \
    }                                                                                              \
    STANDIN_REDUCE_GROUPS(BlockReduce##Name, Name, Block)                                          \
    STANDIN_REDUCE_AXIS(Reduce##Name, Name)

#define STANDIN_REDUCE_GROUPS(Name, reduction, group)                                              \
    template <class T, bool isSetMask = true>                                                      \
    void Name(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t repeats,               \
              device::Mask mask, int32_t dstRepStride, int32_t srcBlkStride, int32_t srcRepStride) \
    {                                                                                              \
        device::reduce(device::Reduction::reduction, device::Group::group, device::Results::Value, \
                       dst.operand(1, dstRepStride), src.operand(srcBlkStride, srcRepStride),      \
                       mask.repeated(device::fieldRepeats(repeats), isSetMask));                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Each gives ReduceX, WholeReduceX and BlockReduceX.
STANDIN_REDUCE(Sum)
STANDIN_REDUCE(Max)
STANDIN_REDUCE(Min)
STANDIN_REDUCE_GROUPS(PairReduceSum, Sum, Pair)
STANDIN_REDUCE_AXIS(ReduceProd, Product)

template <class T, bool isSetMask = true>
void RepeatReduceSum(const LocalTensor<T>& dst, const LocalTensor<T>& src, int32_t repeats,
                     int32_t mask, int32_t /*dstBlkStride*/, int32_t srcBlkStride,
                     int32_t dstRepStride, int32_t srcRepStride)
{
    WholeReduceSum<T, isSetMask>(dst, src, mask, repeats, dstRepStride, srcBlkStride, srcRepStride);
}

struct SumParams
{
    uint32_t outter = 1;
    uint32_t inner = 0;
    uint32_t n = 0;
};

/// Of the first `n` in each of `outter` rows of `inner` elements.
template <class T>
void Sum(const LocalTensor<T>& dst, const LocalTensor<T>& src, const SumParams& rows)
{
    device::reduceAxis(device::Reduction::Sum, dst.operand(), src.operand(), rows.outter, rows.n,
                       rows.inner, true);
}
template <class T>
void Sum(const LocalTensor<T>& dst, const LocalTensor<T>& src,
         const LocalTensor<uint8_t>& /*scratch*/, const SumParams& rows)
{
    Sum(dst, src, rows);
}

template <class T>
T GetAccVal()
{
    T value;
    device::readAccumulator(&value, sizeof value, false);
    return value;
}
template <class T>
void GetReduceMaxMinCount(T& value, T& index)
{
    value = GetAccVal<T>();
    device::readAccumulator(&index, sizeof index, true);
}

} // namespace AscendC
