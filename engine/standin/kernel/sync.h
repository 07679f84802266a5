#pragma once

#include "tensor.h"

// What orders the pipes of a core, and the cores among each other.

enum pipe_t { PIPE_S, PIPE_V, PIPE_M, PIPE_MTE1, PIPE_MTE2, PIPE_MTE3, PIPE_ALL, PIPE_FIX };
enum event_t : int {
    EVENT_ID0,
    EVENT_ID1,
    EVENT_ID2,
    EVENT_ID3,
    EVENT_ID4,
    EVENT_ID5,
    EVENT_ID6,
    EVENT_ID7,
};

namespace standin::device {

/// The cube's pipes do nothing on a vector core, and so count as the scalar one.
constexpr Pipe pipeOf(pipe_t pipe)
{
    switch (pipe) {
    case PIPE_V: return Pipe::Vector;
    case PIPE_MTE2: return Pipe::CopyIn;
    case PIPE_MTE3: return Pipe::CopyOut;
    default: return Pipe::Scalar;
    }
}

constexpr uint8_t eventOf(pipe_t from, pipe_t to)
{
    return static_cast<uint8_t>(from * 8 + to);
}

} // namespace standin::device

inline void pipe_barrier(pipe_t pipe)
{
    using namespace standin::device;
    pipe == PIPE_ALL ? orderAllPipes() : orderPipes({pipeOf(pipe), pipeOf(pipe)});
}
inline void set_flag(pipe_t from, pipe_t to, int event)
{
    using namespace standin::device;
    setFlag({pipeOf(from), pipeOf(to)}, event);
}
inline void wait_flag(pipe_t from, pipe_t to, int event)
{
    using namespace standin::device;
    waitFlag({pipeOf(from), pipeOf(to)}, event);
}

namespace AscendC {

using TEventID = int8_t;

enum class HardEvent : uint8_t {
    MTE2_V = device::eventOf(PIPE_MTE2, PIPE_V),
    V_MTE2 = device::eventOf(PIPE_V, PIPE_MTE2),
    MTE3_V = device::eventOf(PIPE_MTE3, PIPE_V),
    V_MTE3 = device::eventOf(PIPE_V, PIPE_MTE3),
    V_V = device::eventOf(PIPE_V, PIPE_V),
    MTE3_MTE2 = device::eventOf(PIPE_MTE3, PIPE_MTE2),
    MTE2_MTE3 = device::eventOf(PIPE_MTE2, PIPE_MTE3),
    S_V = device::eventOf(PIPE_S, PIPE_V),
    V_S = device::eventOf(PIPE_V, PIPE_S),
    S_MTE2 = device::eventOf(PIPE_S, PIPE_MTE2),
    MTE2_S = device::eventOf(PIPE_MTE2, PIPE_S),
    S_MTE3 = device::eventOf(PIPE_S, PIPE_MTE3),
    MTE3_S = device::eventOf(PIPE_MTE3, PIPE_S),
    MTE2_MTE2 = device::eventOf(PIPE_MTE2, PIPE_MTE2),
    MTE3_MTE3 = device::eventOf(PIPE_MTE3, PIPE_MTE3),
    MAX = 64,
};

} // namespace AscendC

namespace standin::device {

constexpr Route routeOf(AscendC::HardEvent event)
{
    const int number = static_cast<int>(event) % 64;
    return {pipeOf(static_cast<pipe_t>(number / 8)), pipeOf(static_cast<pipe_t>(number % 8))};
}

} // namespace standin::device

namespace AscendC {

template <HardEvent route>
void SetFlag(int32_t event)
{
    device::setFlag(device::routeOf(route), event);
}
template <HardEvent route>
void WaitFlag(int32_t event)
{
    device::waitFlag(device::routeOf(route), event);
}
template <pipe_t pipe>
void PipeBarrier()
{
    pipe_barrier(pipe);
}

template <pipe_t from, pipe_t to>
struct TQueSync
{
    void SetFlag(TEventID event) { set_flag(from, to, event); }
    void WaitFlag(TEventID event) { wait_flag(from, to, event); }
};

using MutexID = uint8_t;

/// A pipe that locks it waits for those that were to unlock it earlier in the program.
struct Mutex
{
    template <pipe_t pipe>
    static void Lock(MutexID id)
    {
        device::lockMutex(device::pipeOf(pipe), id);
    }
    template <pipe_t pipe>
    static void Unlock(MutexID id)
    {
        device::unlockMutex(device::pipeOf(pipe), id);
    }
};
inline MutexID AllocMutexID()
{
    return device::takeMutex();
}
inline void ReleaseMutexID(MutexID id)
{
    device::releaseMutex(id);
}

enum class MemDsbT : uint8_t { ALL, DDR, UB, SEQ };
/// Waits for the scalar unit's own accesses.
template <MemDsbT>
void DataSyncBarrier()
{
    pipe_barrier(PIPE_S);
}

enum class CacheLine : uint8_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum class DcciDst : uint8_t { CACHELINE_ALL, CACHELINE_UB, CACHELINE_OUT, CACHELINE_ATOMIC };
template <class T, CacheLine, DcciDst = DcciDst::CACHELINE_ALL, class Tensor>
void DataCacheCleanAndInvalid(const Tensor& /*tensor*/)
{
}

/// It only keeps the compiler from moving accesses across it.
inline void Barrier() {}

/// Mode 0 joins all vector cores. The others need the cube cores, or pairs of vector cores.
template <uint8_t mode, pipe_t>
void CrossCoreSetFlag(uint16_t /*flag*/)
{
    if (mode != 0)
        device::missing("CrossCoreSetFlag in another mode than 0");
}
template <uint8_t mode = 0, pipe_t = PIPE_S>
void CrossCoreWaitFlag(uint16_t /*flag*/)
{
    if (mode != 0)
        device::missing("CrossCoreWaitFlag in another mode than 0");
    device::barrier(0);
}

template <bool isAivOnly = true>
void SyncAll()
{
    device::barrier(0);
}
template <bool isAivOnly = true>
void SyncAll(const GlobalTensor<int32_t>& /*flags*/, const LocalTensor<int32_t>& /*scratch*/,
             int32_t cores = 0)
{
    device::barrier(cores);
}

} // namespace AscendC
