#pragma once

#include "context.h"
#include "log.h"

namespace Ops::Base {

// The vendor's operator library uses the names of `ge` unqualified, and so do its users.
using namespace ge;

#define STANDIN_PLATFORM_QUERY(name, answer)                                                       \
    template <class Context>                                                                       \
    uint32_t name([[maybe_unused]] const Context* context)                                         \
    {                                                                                              \
        return answer;                                                                             \
    }

STANDIN_PLATFORM_QUERY(GetAivCoreNum, context->GetPlatformInfo()->figures.cores)
STANDIN_PLATFORM_QUERY(GetAicCoreNum, context->GetPlatformInfo()->figures.cubeCores)
STANDIN_PLATFORM_QUERY(GetUbSize,
                       context->GetPlatformInfo()->figures.ubBytes
                           - context->GetPlatformInfo()->figures.keptBytes)
// The vendor's library answers these alike on every chip.
STANDIN_PLATFORM_QUERY(GetUbBlockSize, 32)
STANDIN_PLATFORM_QUERY(GetVRegSize, 256)
STANDIN_PLATFORM_QUERY(GetCacheLineSize, 256)
STANDIN_PLATFORM_QUERY(GetSectorCacheLineSize, 128)
STANDIN_PLATFORM_QUERY(GetNddmaDcacheSize, 8192)
STANDIN_PLATFORM_QUERY(GetSimtMaxThreadNum, 2048)
STANDIN_PLATFORM_QUERY(GetSimtMaxDCacheSize, 131072)

inline bool IsRegbaseSocVersion(const gert::ExtendedKernelContext* context)
{
    const NpuArch arch =
        platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCurNpuArch();
    return arch == NpuArch::DAV_3510 || arch == NpuArch::DAV_5102;
}

inline const gert::Shape& EnsureNotScalar(const gert::Shape& shape)
{
    static const gert::Shape oneElement{1};
    return shape.IsScalar() ? oneElement : shape;
}

inline bool IsUnknownRank(const gert::Shape& shape)
{
    return shape.GetDimNum() == 1 && shape[0] == ge::UNKNOWN_DIM_NUM;
}

inline bool IsUnknownShape(const gert::Shape& shape)
{
    return std::count(&shape[0], &shape[0] + shape.GetDimNum(), ge::UNKNOWN_DIM) > 0;
}

/// False unless the input is a constant of 32-bit or 64-bit integers.
bool GetConstIntToShape(const gert::ExtendedKernelContext* context, int64_t input,
                        gert::Shape& values);

template <class T>
bool GetConstInt(const gert::ExtendedKernelContext* context, int64_t input, T& value)
{
    gert::Shape values;
    if (!GetConstIntToShape(context, input, values) || values.IsScalar())
        return false;
    value = static_cast<T>(values[0]);
    return true;
}

} // namespace Ops::Base
