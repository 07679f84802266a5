#pragma once

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>

#define EOK 0
using errno_t = int;

inline errno_t memset_s(void* target, size_t room, int value, size_t count)
{
    if (target == nullptr)
        return EINVAL;
    std::memset(target, value, std::min(count, room));
    return count <= room ? EOK : ERANGE;
}

inline errno_t memcpy_s(void* target, size_t room, const void* source, size_t count)
{
    if (target == nullptr || source == nullptr)
        return EINVAL;
    if (room == 0 || count > room)
        return ERANGE;
    std::memmove(target, source, count);
    return EOK;
}

inline errno_t strcpy_s(char* target, size_t room, const char* source)
{
    return source == nullptr ? EINVAL : memcpy_s(target, room, source, std::strlen(source) + 1);
}

inline errno_t strcat_s(char* target, size_t room, const char* source)
{
    const size_t used = strnlen(target, room);
    return strcpy_s(target + used, room - used, source);
}

/// -1 where the text was cut short.
template <class... Args>
int snprintf_s(char* target, size_t room, size_t count, const char* format, Args... arguments)
{
    const size_t limit = std::min(room, count + 1);
    const int length = std::snprintf(target, limit, format, arguments...);
    return static_cast<size_t>(length) < limit ? length : -1;
}
