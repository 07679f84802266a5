#pragma once

#include "types.h"

/// The helpers that operator trees share between their kernels.
namespace Ops::Base {

constexpr uint32_t GetUbBlockSize()
{
    return standin::device::blockBytes;
}
constexpr uint32_t GetVRegSize()
{
    return standin::device::repeatBytes;
}

template <class T>
constexpr T FloorDiv(T value, T unit)
{
    return unit == 0 ? value : value / unit;
}
template <class T>
constexpr T CeilDiv(T value, T unit)
{
    return unit == 0 ? value : (value + unit - 1) / unit;
}
template <class T>
constexpr T FloorAlign(T value, T unit)
{
    return FloorDiv(value, unit) * unit;
}
template <class T>
constexpr T CeilAlign(T value, T unit)
{
    return CeilDiv(value, unit) * unit;
}

} // namespace Ops::Base
