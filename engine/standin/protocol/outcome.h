#pragma once

#include "standin/protocol/wire.h"

/// How a case ended: `Outcome`, then workspaces or stack addresses, tiling data, detail, log.
namespace standin::wire {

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
