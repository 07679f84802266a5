#pragma once

#include "../types.h"
#include "instructions.h"

#define __simt_vf__
#define __simt_callee__
#define __launch_bounds__(...)
#define LAUNCH_BOUND(...)

using dim3 = standin::device::simt::Dimensions;
using standin::device::simt::blockDim;
using standin::device::simt::blockIdx;
using standin::device::simt::gridDim;
using standin::device::simt::threadIdx;
using standin::device::simt::warpSize;

namespace cce {
using ::dim3;
}

template <auto function, class... Arguments>
void asc_vf_call(dim3 threads, Arguments&&... arguments)
{
    auto body = [&] { function(arguments...); };
    standin::device::simt::runThreads(
        threads, [](void* call) { (*static_cast<decltype(body)*>(call))(); }, &body);
}

/// Without threads, it calls a function that works on registers.
template <auto function, class First, class... Arguments,
          class = std::enable_if_t<!std::is_same_v<std::decay_t<First>, dim3>>,
          class = std::enable_if_t<std::is_invocable_v<decltype(function), First&, Arguments&...>>>
void asc_vf_call(First&& first, Arguments&&... arguments)
{
    function(first, arguments...);
}

inline void asc_syncthreads()
{
    standin::device::simt::waitForThreads();
}
inline void __syncthreads()
{
    asc_syncthreads();
}
// Every write is seen at once.
inline void asc_threadfence() {}
inline void asc_threadfence_block() {}
inline void __threadfence() {}

// These differ only in the caches that they use.
template <class T>
T asc_ldcg(const T* address)
{
    return *address;
}
template <class T>
T asc_ldca(const T* address)
{
    return *address;
}
template <class T>
void asc_stcg(T* address, standin::device::Same<T> value)
{
    *address = value;
}
template <class T>
void asc_stwt(T* address, standin::device::Same<T> value)
{
    *address = value;
}

namespace AscendC {

template <auto function, class... Arguments>
void VF_CALL(Arguments&&... arguments)
{
    function(arguments...);
}

namespace Simt {

using Dim3 = dim3;

template <auto function, class... Arguments>
void VF_CALL(Dim3 threads, Arguments&&... arguments)
{
    asc_vf_call<function>(threads, arguments...);
}

template <int32_t axis = 0>
uint32_t GetThreadIdx()
{
    return axis == 0 ? threadIdx.x : axis == 1 ? threadIdx.y : threadIdx.z;
}
template <int32_t axis = 0>
uint32_t GetThreadNum()
{
    return axis == 0 ? blockDim.x : axis == 1 ? blockDim.y : blockDim.z;
}
inline uint32_t GetBlockIdx()
{
    return static_cast<uint32_t>(device::blockIndex());
}
inline uint32_t GetBlockNum()
{
    return static_cast<uint32_t>(device::blockCount());
}
constexpr int32_t GetWarpSize()
{
    return warpSize;
}
inline void ThreadBarrier()
{
    asc_syncthreads();
}
inline void ThreadFence() {}

} // namespace Simt
} // namespace AscendC
