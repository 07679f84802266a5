#pragma once

#include "hooks.h"
#include "platform.h"
#include "tensor.h"
#include "tiling_data.h"

// The scratch space that a kernel API needs is the vendor's computation, and is never guessed.
// An operator that asks for it builds, and each case that reaches the call ends there.

// With a checkout of asc-devkit, its own headers declare these.
#if __has_include(<include/adv_api/tiling_api.h>)
#include <tiling/tiling_api.h>
#else

#define STANDIN_ABSENT(name)                                                                       \
    template <class... Args>                                                                       \
    uint32_t name(const Args&... /*arguments*/)                                                    \
    {                                                                                              \
        ::standin::missing("AscendC::" #name);                                                     \
    }
#define STANDIN_ABSENT_SCRATCH(api)                                                                \
    STANDIN_ABSENT(Get##api##MaxMinTmpSize)                                                        \
    STANDIN_ABSENT(Get##api##TmpBufferFactorSize)

namespace matmul_tiling {
}

namespace AscendC {

enum class ReducePattern { AR, RA, R };

// clang-format off
STANDIN_ABSENT_SCRATCH(Acos) STANDIN_ABSENT_SCRATCH(Acosh) STANDIN_ABSENT_SCRATCH(Asin)
STANDIN_ABSENT_SCRATCH(Asinh) STANDIN_ABSENT_SCRATCH(Atan) STANDIN_ABSENT_SCRATCH(Atanh)
STANDIN_ABSENT_SCRATCH(BroadCast) STANDIN_ABSENT_SCRATCH(Cos) STANDIN_ABSENT_SCRATCH(Cosh)
STANDIN_ABSENT_SCRATCH(Erf) STANDIN_ABSENT_SCRATCH(Exp) STANDIN_ABSENT_SCRATCH(Fmod)
STANDIN_ABSENT_SCRATCH(Log) STANDIN_ABSENT_SCRATCH(Power) STANDIN_ABSENT_SCRATCH(ReduceMax)
STANDIN_ABSENT_SCRATCH(ReduceMin) STANDIN_ABSENT_SCRATCH(ReduceSum) STANDIN_ABSENT_SCRATCH(Sigmoid)
STANDIN_ABSENT_SCRATCH(Sign) STANDIN_ABSENT_SCRATCH(Sin) STANDIN_ABSENT_SCRATCH(Sinh)
STANDIN_ABSENT_SCRATCH(Tan) STANDIN_ABSENT_SCRATCH(Tanh)
// clang-format on

} // namespace AscendC

#endif
