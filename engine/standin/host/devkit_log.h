#pragma once

#include "hooks.h"

// The log of asc-devkit's tiling sources. Their own header loads the SDK's log library, so its
// guard is set here to keep it out.
#define IMPL_HOST_LOG_H

#define STANDIN_DEVKIT_LOG(level, ...)                                                             \
    do {                                                                                           \
        if (::standin::LogLevel::level >= ::standin::logThreshold)                                 \
            ::standin::log(::standin::LogLevel::level, __FILE__, __LINE__, __VA_ARGS__);           \
    } while (false)

#define TILING_LOG_DEBUG(...) STANDIN_DEVKIT_LOG(Debug, __VA_ARGS__)
#define TILING_LOG_INFO(...) STANDIN_DEVKIT_LOG(Info, __VA_ARGS__)
#define TILING_LOG_WARNING(...) STANDIN_DEVKIT_LOG(Warning, __VA_ARGS__)
#define TILING_LOG_ERROR(...) STANDIN_DEVKIT_LOG(Error, __VA_ARGS__)

#define ASCENDC_HOST_ASSERT(condition, leave, ...)                                                 \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            TILING_LOG_ERROR(__VA_ARGS__);                                                         \
            leave;                                                                                 \
        }                                                                                          \
    } while (false)
