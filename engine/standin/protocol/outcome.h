#pragma once

#include "standin/protocol/wire.h"

/// How a case ended: `Outcome`, then workspaces or stack addresses, tiling data, detail, log.
namespace standin::wire {

/// How the cases of one run follow each other.
struct Schedule
{
    /// Of processor time. A case that takes longer has hung.
    double secondsPerCase = 2;
    /// After so many hangs, a case gets a hundredth of that time, so that a long run still ends.
    size_t patientHangs = 3;
    /// So many cases in a row share the operator's globals and heap, as in a framework's process.
    size_t casesPerLife = 1;
};

/// In place of the name of a tiling struct.
constexpr std::string_view noStruct = "-";

enum class Ending : uint8_t {
    Tiled, ///< The detail names the tiling struct, if it is another than in the case before.
    Refused,
    Overran, ///< It claims more tiling data than its buffer holds.
    Crashed, ///< `code` is the signal.
    Threw,   ///< The detail is the exception's text.
    Exited,  ///< `code` is the exit status.
    Hung,
    Missing, ///< The detail names what only the SDK has.
};

struct Outcome
{
    Ending ending;
    bool hasBlockDim;
    uint16_t code;
    uint32_t blockDim;
    uint64_t tilingKey;
};

} // namespace standin::wire
