#pragma once

// What the high-level calls of an asc-devkit checkout take from below the documented API. Only a
// kernel that makes such a call reads this.
#if __NPU_ARCH__ == 3510
#include "ascend950/all.h"
#else
#include "all.h"
#endif

#define __ASC_USE_RESERVED_UBUF__(...)
#define __in_pipe__(...)
#define __out_pipe__(...)
#define TRACE_START(...)
#define TRACE_STOP(...)

namespace AscendC {

template <class T, class U>
void Select(const LocalTensor<T>& /*dst*/, const LocalTensor<U>& /*bits*/,
            const LocalTensor<T>& /*src*/, uint8_t /*repeats*/,
            const BinaryRepeatParams& /*strides*/)
{
    device::missing("Select with a scalar in the compare register");
}

constexpr uint8_t MRG_SORT_ELEMENT_LEN = 4;
constexpr uint32_t singleSortElementCountArch3510 = 32;
/// The built-in patterns of `GatherMask`.
enum : uint32_t {
    REDUCEV2_MODE_ONE = 1,
    REDUCEV2_MODE_TWO,
    REDUCEV2_MODE_THREE,
    REDUCEV2_MODE_SEVEN = 7,
};

enum class DeQuantMode : uint8_t { DEQUANT_WITH_SINGLE_ROW, DEQUANT_WITH_MULTI_ROW };

constexpr uint32_t ConstCeil(uint32_t value, uint32_t unit)
{
    return DivCeil(value, unit);
}

union NotNumUnion {
    float f;
    uint32_t i;
};

template <class... Types>
struct Tuple
{
};

template <class T, int... sizes>
constexpr bool SupportBytes()
{
    return ((sizeof(T) == sizes) || ...);
}
template <auto value, auto... allowed>
constexpr bool SupportEnum()
{
    return ((value == allowed) || ...);
}

namespace TypeUtils {
template <class T>
constexpr bool IsLocalTensorType()
{
    return std::is_class_v<T> && !std::is_convertible_v<T, float>;
}
template <class... Types>
constexpr bool IsInnerDefaultType()
{
    return (std::is_convertible_v<Types, float> && ...);
}
} // namespace TypeUtils

/// The runtime checks each operand itself.
template <class T, class... Rest>
void CheckTensorPos(const LocalTensor<T>& /*tensor*/, const Rest&... /*rest*/)
{
}

#if __NPU_ARCH__ == 3510
namespace Reg {
STANDIN_ALSO_NAMED(Add, AddCarryOut)
STANDIN_ALSO_NAMED(AddC, AddCarryOuts)
STANDIN_ALSO_NAMED(Sub, SubCarryOut)
STANDIN_ALSO_NAMED(SubC, SubCarryOuts)

constexpr CastTrait zeroingCast(RoundMode rounding, SatMode saturation)
{
    return {RegLayout::ZERO, saturation, MaskMergeMode::ZEROING, rounding};
}
} // namespace Reg

constexpr auto layoutZMrgZ = Reg::zeroingCast(RoundMode::UNKNOWN, Reg::SatMode::UNKNOWN);
constexpr auto MrgZRndA = Reg::zeroingCast(RoundMode::CAST_ROUND, Reg::SatMode::UNKNOWN);
constexpr auto MrgZRndR = Reg::zeroingCast(RoundMode::CAST_RINT, Reg::SatMode::UNKNOWN);
constexpr auto MrgZRndRSatS = Reg::zeroingCast(RoundMode::CAST_RINT, Reg::SatMode::SAT);
constexpr auto LayoutZMrgZRndRSatS = MrgZRndRSatS;
constexpr auto LayoutZMrgZRndASatS = Reg::zeroingCast(RoundMode::CAST_ROUND, Reg::SatMode::SAT);
constexpr auto LayoutZMrgZRndRSatNS = Reg::zeroingCast(RoundMode::CAST_RINT, Reg::SatMode::NO_SAT);
#endif

} // namespace AscendC
