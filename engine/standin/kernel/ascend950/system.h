#pragma once

#include "../reg/instructions.h"
#include "../scalar.h"

// The core's sizes and its control register.
inline int64_t get_ctrl()
{
    return static_cast<int64_t>(standin::device::reg::control());
}
inline void set_ctrl(uint64_t bits)
{
    standin::device::reg::control() = bits;
}

// The compiler's own names for what the API also has.
inline int64_t clz(uint64_t word)
{
    return AscendC::ScalarCountLeadingZero(word);
}
inline int64_t bcnt1(uint64_t word)
{
    return AscendC::ScalarGetCountOfValue<1>(word);
}
#define mem_bar(...) static_cast<void>(0)
#define plt_b32(remaining, mode) ::AscendC::Reg::UpdateMask<uint32_t>(remaining)

/// Every write is seen at once, so there is no cache to clean.
#define __builtin_cce_dcci(...) static_cast<void>(0)

namespace AscendC {

constexpr uint32_t GetVecLen()
{
    return device::reg::registerBytes;
}

constexpr uint32_t GetUBSizeInBytes()
{
    return 248 * 1024;
}
constexpr uint32_t GetRuntimeUBSize()
{
    return GetUBSizeInBytes();
}

/// Bits `first` to `last`, both included.
template <int8_t first, int8_t last>
int64_t GetCtrlSpr()
{
    return static_cast<int64_t>(device::reg::control() << (63 - last) >> (63 - last + first));
}
template <int8_t first, int8_t last>
void SetCtrlSpr(int64_t value)
{
    constexpr uint64_t field = ~uint64_t{0} >> (63 - last + first) << first;
    uint64_t& bits = device::reg::control();
    bits = (bits & ~field) | (static_cast<uint64_t>(value) << first & field);
}

} // namespace AscendC
