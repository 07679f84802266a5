#pragma once

#include "standin/protocol/wire.h"

/// How a case ended: `Outcome`, then workspaces or stack addresses, tiling data, detail, log, each
/// `InferredOutput` where any was inferred, and the arguments of the tiling key.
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

/// Its shape follows.
struct InferredOutput
{
    uint16_t dtype;
    /// Inference left the shape unknown, so it is still the guess that came with the case.
    uint16_t guessed;
};

struct Outcome
{
    Ending ending;
    bool hasBlockDim : 1;
    /// It ended in or with inference, and never reached the tiling function.
    bool inInference : 1;
    /// It has outputs, and after inference none has an element.
    bool outputsEmpty : 1;
    uint16_t code;
    uint32_t blockDim;
    uint64_t tilingKey;
};

} // namespace standin::wire
