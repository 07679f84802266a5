#pragma once

#include "../cast.h"
#include "arithmetic.h"

namespace AscendC::Reg {

enum class RegLayout : int8_t { UNKNOWN = -1, ZERO, ONE, TWO, THREE };
enum class SatMode : int8_t { UNKNOWN = -1, NO_SAT, SAT };

struct CastTrait
{
    RegLayout layoutMode = RegLayout::UNKNOWN;
    SatMode satMode = SatMode::UNKNOWN;
    MaskMergeMode mrgMode = MaskMergeMode::UNKNOWN;
    RoundMode roundMode = RoundMode::UNKNOWN;
};
inline constexpr CastTrait castTrait;

} // namespace AscendC::Reg

namespace standin::device::reg {

constexpr Rounding roundingOf(AscendC::RoundMode mode)
{
    switch (mode) {
    case AscendC::RoundMode::CAST_HYBRID: return Rounding::Away;
    case AscendC::RoundMode::CAST_ZERO: return Rounding::Truncate;
    case AscendC::RoundMode::CAST_EVEN:
    case AscendC::RoundMode::UNKNOWN: return Rounding::Even;
    default: return static_cast<Rounding>(mode);
    }
}

constexpr Conversion conversionOf(const AscendC::Reg::CastTrait& trait)
{
    const int part = static_cast<int>(trait.layoutMode);
    return {part < 0 ? 0 : part, roundingOf(trait.roundMode),
            trait.satMode == AscendC::Reg::SatMode::SAT, othersOf(trait.mrgMode)};
}

} // namespace standin::device::reg

namespace AscendC::Reg {

template <class = DefaultType, class = DefaultType, const CastTrait& trait = castTrait, class To,
          class From>
void Cast(To& dst, const From& src, const MaskReg& mask)
{
    static constexpr lanes::Conversion conversion = lanes::conversionOf(trait);
    lanes::convert(lanes::vectorOf(dst), lanes::vectorOf(src), conversion, mask);
}

/// Rounds to a whole number of the same type.
template <class T = DefaultType, RoundMode rounding = RoundMode::CAST_NONE,
          MaskMergeMode mode = MaskMergeMode::ZEROING, class U>
void Truncate(U& dst, const U& src, const MaskReg& mask)
{
    lanes::roundToWhole(lanes::vectorOf(dst), lanes::vectorOf(src), lanes::roundingOf(rounding),
                        mask, lanes::others<mode>);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_REG_FUSED_CASTS(ExpSubName, MulsCastName)                                          \
    template <class = DefaultType, class = DefaultType, RegLayout layout = RegLayout::ZERO,        \
              MaskMergeMode mode = MaskMergeMode::ZEROING, class To, class From>                   \
    void ExpSubName(To& dst, const From& src0, const From& src1, const MaskReg& mask)              \
    {                                                                                              \
        constexpr lanes::Conversion widening{std::is_same_v<To, From> ? 0 : int(layout)};          \
        To a;                                                                                      \
        To b;                                                                                      \
        lanes::convert(lanes::vectorOf(a), lanes::vectorOf(src0), widening, lanes::everyLane);     \
        lanes::convert(lanes::vectorOf(b), lanes::vectorOf(src1), widening, lanes::everyLane);     \
        lanes::evaluate(STANDIN_FORMULA(std::exp(x - y)), lanes::vectorOf(dst),                    \
                        lanes::vectorOf(a), lanes::vectorOf(b), mask, lanes::others<mode>);        \
    }                                                                                              \
    template <class = DefaultType, class = DefaultType, class Scalar,                              \
              RegLayout layout = RegLayout::ZERO, class To, class From>                            \
    void MulsCastName(To& dst, const From& src, Scalar scalar, const MaskReg& mask)                \
    {                                                                                              \
        From product;                                                                              \
        Muls(product, src, scalar, mask);                                                          \
        lanes::convert(lanes::vectorOf(dst), lanes::vectorOf(product),                             \
                       {int(layout), device::Rounding::Away}, mask);                               \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_REG_FUSED_CASTS(ExpSub, MulsCast)
STANDIN_REG_FUSED_CASTS(FusedExpSub, FusedMulsCast)

} // namespace AscendC::Reg
