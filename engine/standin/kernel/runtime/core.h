#pragma once

#include "pipes.h"
#include "stale_bytes.h"
#include "tile_log.h"

namespace standin::device {

enum class Access : uint8_t { Read, Write };

/// One buffer.
struct Slot
{
    int64_t begin = 0;
    int64_t end = 0;
    int32_t queue = none;
    bool free = true;
    Uses uses{};
    /// What `EnQue` signalled, and what `FreeTensor` did and to which pipe.
    Clock filled{};
    Clock freed{};
    Pipe refilledBy = Pipe::CopyIn;
};

/// The buffers of one `InitBuffer`.
struct Queue
{
    BufferRecord record{};
    int32_t pipe = none;
    int32_t firstSlot = 0;
    int64_t rounds = 0;
    /// As a pool, how much of it is given away.
    int64_t used = 0;
    std::vector<Local> waiting;
    Local lastTaken;
};

/// What the vector and copy units remember between instructions.
struct Registers
{
    Lanes mask{Lanes::Form::Bits, ~uint64_t{0}, ~uint64_t{0}, 0};
    bool counterMode = false;
    uint8_t compared[32] = {};
    uint8_t accumulated[8] = {};
    int64_t accumulatedIndex = 0;
    uint16_t merged[4] = {};
    int64_t compressed = 0;
    float dequantScale = 1;
    Atomic atomic = Atomic::None;
    Element atomicElement;
    int32_t atomicSite = none;
    uint8_t padValue[16] = {};
    bool hasPadValue = false;
    // The rest are a 950's.
    std::array<CopyLoop, 2> loopsIn;
    std::array<CopyLoop, 2> loopsOut;
    int64_t squeezedBytes = 0;
    int64_t lastSqueezedBytes = 0;
    /// At first casts to integers saturate, whatever a call asks for, and floats keep infinity.
    uint64_t control = uint64_t{1} << 60U | uint64_t{1} << 48U;
};

struct Core
{
    /// Holds an access against its buffer. Gives its bytes where there are values to work on.
    /// Of an access with gaps, only the first `solid` bytes are held against the other pipes.
    uint8_t* reach(const Local& tensor, int64_t bytes, Access access,
                   int64_t alignment = blockBytes, int64_t solid = INT64_MAX);
    /// The same for a single value, whose bytes are there in a run without values too.
    uint8_t* touch(const Local& tensor, int64_t bytes, Access access, int64_t alignment,
                   int64_t solid = INT64_MAX);
    /// The first stale bytes among those of a tensor, counted from its start.
    Stale staleIn(const Local& tensor, int64_t begin, int64_t end) const;
    /// For a call that may write anywhere in a buffer.
    void trustBuffer(const Local& tensor);
    /// Where the buffer of a tensor was set up.
    int32_t siteOf(const Local& tensor) const;

    int32_t index = 0;
    uint8_t* ub = nullptr;
    std::vector<Slot> slots;
    std::vector<Queue> queues;
    /// Those of `queues` that take room now, by address.
    std::vector<int32_t> live;
    /// The end of the last of them, and the most that they ever took.
    int64_t top = 0;
    int64_t mostBytes = 0;
    /// The buffer that the access which reached furthest was to, and where that ended.
    int32_t furthestSlot = none;
    int64_t furthestByte = 0;
    /// The last that `spareRoom` gave.
    int32_t spareSlot = none;
    /// A `Select` that overwrites the end of the UB.
    int32_t selectSite = none;
    int32_t openedPipes = 0;
    void* pipe = nullptr;
    Registers registers;
    TileLog tileLog;
    Pipes pipes;
    uint32_t takenMutexes = 0;
    StaleBytes stale;
    /// For each region, the copies that a later one could overtake.
    std::vector<Uses> globalUses;
};

} // namespace standin::device
