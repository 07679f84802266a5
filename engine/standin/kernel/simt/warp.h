#pragma once

#include "threads.h"

// Calls in which the 32 threads of a warp exchange values.
namespace standin::device::simt {

template <class T>
T valueAt(const Meeting& meeting, int32_t lane)
{
    T value;
    __builtin_memcpy(static_cast<void*>(&value), &meeting.values[lane], sizeof value);
    return value;
}

/// `pick` is given the thread's lane in its group of `width`, and names another. A thread that
/// names one outside the group keeps its own value.
template <class T, class Pick>
T shuffled(T value, int32_t width, Pick pick)
{
    const Meeting meeting = meetWarp(&value, sizeof value);
    const int32_t place = meeting.ownLane % width;
    const int32_t other = pick(place);
    return other < 0 || other >= width ? value
                                       : valueAt<T>(meeting, meeting.ownLane - place + other);
}

template <class T, class Combine>
T reducedOverWarp(T value, Combine combine)
{
    const Meeting meeting = meetWarp(&value, sizeof value);
    const int32_t first = __builtin_ctz(meeting.present);
    T result = valueAt<T>(meeting, first);
    for (int32_t lane = first + 1; lane < warpSize; ++lane) {
        if ((meeting.present >> lane & 1U) != 0)
            result = combine(result, valueAt<T>(meeting, lane));
    }
    return result;
}

} // namespace standin::device::simt

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_SHUFFLE(name, Name, lane)                                                          \
    template <class T>                                                                             \
    T name(T value, int32_t other, int32_t width = warpSize)                                       \
    {                                                                                              \
        return standin::device::simt::shuffled(                                                    \
            value, width, [&]([[maybe_unused]] int32_t own) { return lane; });                     \
    }                                                                                              \
    namespace AscendC::Simt {                                                                      \
    template <class T>                                                                             \
    T Name(T value, int32_t other, int32_t width = warpSize)                                       \
    {                                                                                              \
        return name(value, other, width);                                                          \
    }                                                                                              \
    }
#define STANDIN_WARP_REDUCE(name, Name, formula)                                                   \
    template <class T>                                                                             \
    T name(T value)                                                                                \
    {                                                                                              \
        return standin::device::simt::reducedOverWarp(value, [](T a, T b) { return T(formula); }); \
    }                                                                                              \
    namespace AscendC::Simt {                                                                      \
    template <class T>                                                                             \
    T Name(T value)                                                                                \
    {                                                                                              \
        return name(value);                                                                        \
    }                                                                                              \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_SHUFFLE(asc_shfl, WarpShflSync, other % width)
STANDIN_SHUFFLE(asc_shfl_up, WarpShflUpSync, own - other)
STANDIN_SHUFFLE(asc_shfl_down, WarpShflDownSync, own + other)
STANDIN_SHUFFLE(asc_shfl_xor, WarpShflXorSync, own ^ other)
#define __shfl asc_shfl
STANDIN_WARP_REDUCE(asc_reduce_add, WarpReduceAddSync, a + b)
STANDIN_WARP_REDUCE(asc_reduce_max, WarpReduceMaxSync, a < b ? b : a)
STANDIN_WARP_REDUCE(asc_reduce_min, WarpReduceMinSync, b < a ? b : a)

inline uint32_t asc_ballot(int32_t holds)
{
    const auto meeting = standin::device::simt::meetWarp(&holds, sizeof holds);
    uint32_t lanes = 0;
    for (int32_t lane = 0; lane < warpSize; ++lane)
        lanes |= meeting.values[lane] != 0 ? 1U << lane : 0;
    return lanes;
}
inline uint32_t asc_activemask()
{
    return asc_ballot(1);
}
inline int32_t asc_any(int32_t holds)
{
    return asc_ballot(holds) != 0 ? 1 : 0;
}
inline int32_t asc_all(int32_t holds)
{
    return asc_ballot(holds == 0 ? 1 : 0) == 0 ? 1 : 0;
}
inline int32_t laneid()
{
    return static_cast<int32_t>(
        ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x) % warpSize);
}

namespace AscendC::Simt {

inline constexpr auto& WarpBallotSync = asc_ballot;
inline constexpr auto& WarpActiveMask = asc_activemask;
inline constexpr auto& WarpAnySync = asc_any;
inline constexpr auto& WarpAllSync = asc_all;

} // namespace AscendC::Simt
