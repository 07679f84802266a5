#pragma once

#include "tensor.h"

// Each instruction ends before the next begins, so nothing within a core has to wait.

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

inline void pipe_barrier(pipe_t /*pipe*/) {}
inline void set_flag(pipe_t /*from*/, pipe_t /*to*/, int /*event*/) {}
inline void wait_flag(pipe_t /*from*/, pipe_t /*to*/, int /*event*/) {}

namespace AscendC {

using TEventID = int8_t;

enum class HardEvent : uint8_t {
    MTE2_V,
    V_MTE2,
    MTE3_V,
    V_MTE3,
    V_V,
    MTE3_MTE2,
    MTE2_MTE3,
    S_V,
    V_S,
    S_MTE2,
    MTE2_S,
    S_MTE3,
    MTE3_S,
    MTE2_MTE2,
    MTE3_MTE3,
    MAX,
};

template <HardEvent>
void SetFlag(int32_t /*event*/)
{
}
template <HardEvent>
void WaitFlag(int32_t /*event*/)
{
}
template <pipe_t>
void PipeBarrier()
{
}

template <pipe_t, pipe_t>
struct TQueSync
{
    void SetFlag(TEventID /*event*/) {}
    void WaitFlag(TEventID /*event*/) {}
};

enum class MemDsbT : uint8_t { ALL, DDR, UB, SEQ };
template <MemDsbT>
void DataSyncBarrier()
{
}

enum class CacheLine : uint8_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum class DcciDst : uint8_t { CACHELINE_ALL, CACHELINE_UB, CACHELINE_OUT, CACHELINE_ATOMIC };
template <class T, CacheLine, DcciDst = DcciDst::CACHELINE_ALL, class Tensor>
void DataCacheCleanAndInvalid(const Tensor& /*tensor*/)
{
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
