#pragma once

#include "log.h"
#include "tiling_context.h"

namespace Ops::Base {

/// Each gives 0 for a null context.
#define STANDIN_PLATFORM_QUERY(name, method)                                                       \
    template <class Context>                                                                       \
    uint32_t name(const Context* context)                                                          \
    {                                                                                              \
        return context == nullptr                                                                  \
            ? 0                                                                                    \
            : platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).method();              \
    }
STANDIN_PLATFORM_QUERY(GetAivCoreNum, GetCoreNumAiv)
STANDIN_PLATFORM_QUERY(GetAicCoreNum, GetCoreNumAic)
STANDIN_PLATFORM_QUERY(GetWorkspaceSize, GetLibApiWorkSpaceSize)
#undef STANDIN_PLATFORM_QUERY

template <class Context>
uint32_t GetUbSize(const Context* context)
{
    uint64_t bytes = 0;
    if (context != nullptr)
        platform_ascendc::PlatformAscendC(context->GetPlatformInfo())
            .GetCoreMemSize(platform_ascendc::CoreMemType::UB, bytes);
    return static_cast<uint32_t>(bytes);
}

/// The vendor's library answers these alike on every chip.
#define STANDIN_FIXED_QUERY(name, answer)                                                          \
    template <class Context>                                                                       \
    uint32_t name(const Context* /*context*/)                                                      \
    {                                                                                              \
        return answer;                                                                             \
    }
STANDIN_FIXED_QUERY(GetUbBlockSize, 32)
STANDIN_FIXED_QUERY(GetVRegSize, 256)
STANDIN_FIXED_QUERY(GetCacheLineSize, 256)
STANDIN_FIXED_QUERY(GetSectorCacheLineSize, 128)
STANDIN_FIXED_QUERY(GetNddmaDcacheSize, 8192)
STANDIN_FIXED_QUERY(GetSimtMaxThreadNum, 2048)
STANDIN_FIXED_QUERY(GetSimtMaxDCacheSize, 131072)
#undef STANDIN_FIXED_QUERY

} // namespace Ops::Base
