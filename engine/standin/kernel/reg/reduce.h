#pragma once

#include "registers.h"

// The results go to the first lanes, and the other lanes become 0.
namespace AscendC {

/// In the order of `device::Reduction`.
enum class ReduceType : int8_t { NONE = -1, SUM, MAX, MIN };

namespace Reg {

using AscendC::ReduceType;
enum class PairReduce : uint8_t { SUM };

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_REG_REDUCE_BODY(kind, group)                                                       \
    (To & dst, const From& src, const MaskReg& mask)                                               \
    {                                                                                              \
        lanes::reduce(static_cast<device::Reduction>(kind), device::Group::group,                  \
                      lanes::vectorOf(dst), lanes::vectorOf(src), mask);                           \
    }

/// A call may name one type or two before its mode.
#define STANDIN_REG_REDUCE(Name, Kind, group)                                                      \
    template <Kind kind = Kind::SUM, class = DefaultType, class = DefaultType,                     \
              MaskMergeMode = MaskMergeMode::ZEROING, class To, class From>                        \
    void Name STANDIN_REG_REDUCE_BODY(                                                             \
        kind, group) template <Kind kind, class, MaskMergeMode, class To, class From>              \
    void Name STANDIN_REG_REDUCE_BODY(kind, group)

#define STANDIN_REG_REDUCE_AS(Name, kind, group)                                                   \
    template <class = DefaultType, class = DefaultType, MaskMergeMode = MaskMergeMode::ZEROING,    \
              class To, class From>                                                                \
    void Name STANDIN_REG_REDUCE_BODY(ReduceType::kind,                                            \
                                      group) template <class, MaskMergeMode, class To, class From> \
    void Name STANDIN_REG_REDUCE_BODY(ReduceType::kind, group)
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_REG_REDUCE(Reduce, ReduceType, All)
STANDIN_REG_REDUCE(ReduceDataBlock, ReduceType, Block)
STANDIN_REG_REDUCE(PairReduceElem, PairReduce, Pair)
STANDIN_REG_REDUCE_AS(ReduceSum, SUM, All)
STANDIN_REG_REDUCE_AS(ReduceMax, MAX, All)
STANDIN_REG_REDUCE_AS(ReduceMin, MIN, All)
STANDIN_REG_REDUCE_AS(ReduceSumWithDataBlock, SUM, Block)
STANDIN_REG_REDUCE_AS(ReduceMaxWithDataBlock, MAX, Block)
STANDIN_REG_REDUCE_AS(ReduceMinWithDataBlock, MIN, Block)

enum class HistogramsBinType : uint8_t { BIN0, BIN1 };
enum class HistogramsType : uint8_t { FREQUENCY, ACCUMULATE };

template <class = DefaultType, class = DefaultType, HistogramsBinType bin, HistogramsType type,
          class From, class To>
void Histograms(To& dst, const From& src, const MaskReg& mask)
{
    lanes::countBytes(lanes::vectorOf(dst), lanes::vectorOf(src), 128 * static_cast<int>(bin),
                      type == HistogramsType::ACCUMULATE, mask);
}

} // namespace Reg
} // namespace AscendC
