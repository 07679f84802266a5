#pragma once

#include <cerrno>
#include <cstdarg>
#include <cstddef>
#include <cstdio>
#include <cstring>

// The bounds-checked C library. A call that fails with `*_AND_RESET` has cleared its target.

#define EOK 0
#define EINVAL_AND_RESET 150
#define ERANGE_AND_RESET 162
#define EOVERLAP_AND_RESET 182
#define SECUREC_MEM_MAX_LEN 0x7FFFFFFFUL
#define SECUREC_STRING_MAX_LEN 0x7FFFFFFFUL

using errno_t = int;

errno_t memset_s(void* target, size_t room, int value, size_t count);
errno_t memcpy_s(void* target, size_t room, const void* source, size_t count);
errno_t memmove_s(void* target, size_t room, const void* source, size_t count);
errno_t strcpy_s(char* target, size_t room, const char* source);
errno_t strncpy_s(char* target, size_t room, const char* source, size_t count);
errno_t strcat_s(char* target, size_t room, const char* source);

// Each gives the length of the text, or -1 where it does not fit.
int sprintf_s(char* target, size_t room, const char* format, ...);
int snprintf_s(char* target, size_t room, size_t count, const char* format, ...);
int vsnprintf_s(char* target, size_t room, size_t count, const char* format, va_list arguments);
