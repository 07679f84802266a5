#pragma once

#include "../types.h"
#include "instructions.h"

// Short vectors, with which a thread moves two or four elements at once.
namespace standin::device::simt {

template <class T>
struct Pair
{
    T x;
    T y;
};

template <class T>
struct Quad
{
    T x;
    T y;
    T z;
    T w;
};

} // namespace standin::device::simt

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_PAIR(name, T)                                                                      \
    using name = standin::device::simt::Pair<T>;                                                   \
    constexpr name make_##name(T x, T y)                                                           \
    {                                                                                              \
        return {x, y};                                                                             \
    }
#define STANDIN_TUPLES(name, T)                                                                    \
    STANDIN_PAIR(name##2, T)                                                                       \
    using name##4 = standin::device::simt::Quad<T>;                                                \
    constexpr name##4 make_##name##4(T x, T y, T z, T w)                                           \
    {                                                                                              \
        return {x, y, z, w};                                                                       \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_TUPLES(char, int8_t)
STANDIN_TUPLES(uchar, uint8_t)
STANDIN_TUPLES(short, int16_t)
STANDIN_TUPLES(ushort, uint16_t)
STANDIN_TUPLES(int, int32_t)
STANDIN_TUPLES(uint, uint32_t)
STANDIN_TUPLES(long, int64_t)
STANDIN_TUPLES(ulong, uint64_t)
STANDIN_TUPLES(longlong, long long)
STANDIN_TUPLES(ulonglong, unsigned long long)
STANDIN_TUPLES(float, float)
STANDIN_PAIR(half2, half)
STANDIN_PAIR(bfloat162, bfloat16_t)
using bfloat16x2_t = bfloat162;
