#pragma once

#include <cstdint>

// The system's log, on which operator trees build log macros of their own.

#define DLOG_DEBUG 0
#define DLOG_INFO 1
#define DLOG_WARN 2
#define DLOG_ERROR 3
#define DLOG_NULL 4
#define DLOG_EVENT 16

enum { DLOG_TYPE_DEBUG, DLOG_TYPE_SECURITY, DLOG_TYPE_RUN };
/// The module that operators log as.
enum { OP = 63 };

extern "C" {
/// 1 where lines of that level are kept. Errors always are, as on a device.
int32_t CheckLogLevel(int32_t module, int32_t level);
int32_t AlogCheckDebugLevel(uint32_t module, int32_t level);
int32_t dlog_getlevel(int32_t module, int32_t* events);
void DlogRecord(int32_t module, int32_t level, const char* format, ...);
int32_t AlogRecord(uint32_t module, uint32_t type, int32_t level, const char* format, ...);
}

#define STANDIN_DLOG(module, level, ...)                                                           \
    do {                                                                                           \
        if (CheckLogLevel(module, level) == 1)                                                     \
            DlogRecord(module, level, __VA_ARGS__);                                                \
    } while (false)
#define dlog_debug(module, ...) STANDIN_DLOG(module, DLOG_DEBUG, __VA_ARGS__)
#define dlog_info(module, ...) STANDIN_DLOG(module, DLOG_INFO, __VA_ARGS__)
#define dlog_warn(module, ...) STANDIN_DLOG(module, DLOG_WARN, __VA_ARGS__)
#define dlog_error(module, ...) STANDIN_DLOG(module, DLOG_ERROR, __VA_ARGS__)
#define DlogSub(module, part, level, ...) STANDIN_DLOG(module, level, __VA_ARGS__)
