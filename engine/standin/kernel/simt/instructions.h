#pragma once

#include "../instructions.h"

// What the runtime does for the 950's SIMT functions. Their plain pointers need nothing here: the
// compiler reports each access.
namespace standin::device::simt {

struct Dimensions
{
    constexpr Dimensions(uint32_t first = 1, uint32_t second = 1, uint32_t third = 1)
        : x(first)
        , y(second)
        , z(third)
    {
    }

    uint32_t x;
    uint32_t y;
    uint32_t z;
};

constexpr int32_t warpSize = 32;

// Those of the thread that runs. A block is a core.
inline Dimensions threadIdx(0, 0, 0);
inline Dimensions blockDim;
inline Dimensions blockIdx(0, 0, 0);
inline Dimensions gridDim;

/// Calls `body` once for each thread, and returns when all have ended.
void runThreads(const Dimensions& threads, void (*body)(void*), void* arguments);
void waitForThreads();

/// What the threads of a warp brought to one call.
struct Meeting
{
    /// A bit for each lane that came.
    uint32_t present = 0;
    int32_t ownLane = 0;
    uint64_t values[warpSize] = {};
};
Meeting meetWarp(const void* value, int64_t bytes);

enum class Update : uint8_t {
    Add,
    Subtract,
    Max,
    Min,
    And,
    Or,
    Xor,
    Exchange,
    CompareExchange,
    Increment, ///< Wraps to 0 after `value`.
    Decrement, ///< Wraps to `value` after 0.
};
/// Works on `count` elements in global memory or the UB, and leaves in `old` what they were.
void update(Update kind, void* address, Element element, int count, const void* value,
            const void* expected, void* old);

} // namespace standin::device::simt
