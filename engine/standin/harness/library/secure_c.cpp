#include "standin/host/secure_c.h"

#include <algorithm>
#include <cstdint>

namespace {

bool isRoom(size_t room)
{
    return room != 0 && room <= SECUREC_MEM_MAX_LEN;
}

/// What is wrong with a copy, if anything. `cleared` bytes of the target are then set to 0.
errno_t checkCopy(void* target, size_t room, const void* source, size_t count, size_t cleared)
{
    if (!isRoom(room))
        return ERANGE;
    if (target == nullptr)
        return EINVAL;
    if (source != nullptr && count <= room)
        return EOK;
    std::memset(target, 0, cleared);
    return source == nullptr ? EINVAL_AND_RESET : ERANGE_AND_RESET;
}

} // namespace

errno_t memset_s(void* target, size_t room, int value, size_t count)
{
    if (room > SECUREC_MEM_MAX_LEN || (room == 0 && (count > 0 || target == nullptr)))
        return ERANGE;
    if (target == nullptr)
        return EINVAL;
    std::memset(target, value, std::min(count, room));
    return count <= room ? EOK : ERANGE_AND_RESET;
}

errno_t memmove_s(void* target, size_t room, const void* source, size_t count)
{
    const errno_t error = checkCopy(target, room, source, count, room);
    if (error == EOK)
        std::memmove(target, source, count);
    return error;
}

errno_t memcpy_s(void* target, size_t room, const void* source, size_t count)
{
    if (const errno_t error = checkCopy(target, room, source, count, room); error != EOK)
        return error;
    const auto to = reinterpret_cast<uintptr_t>(target);
    const auto from = reinterpret_cast<uintptr_t>(source);
    if (to != from && std::max(to, from) - std::min(to, from) < count) {
        std::memset(target, 0, room);
        return EOVERLAP_AND_RESET;
    }
    std::memmove(target, source, count);
    return EOK;
}

errno_t strncpy_s(char* target, size_t room, const char* source, size_t count)
{
    const size_t length = source != nullptr ? strnlen(source, count) : 0;
    const errno_t error = checkCopy(target, room, source, length + 1, 1);
    if (error == EOK)
        static_cast<char*>(std::memmove(target, source, length))[length] = '\0';
    return error;
}

errno_t strcpy_s(char* target, size_t room, const char* source)
{
    return strncpy_s(target, room, source, SECUREC_STRING_MAX_LEN);
}

errno_t strcat_s(char* target, size_t room, const char* source)
{
    const size_t used = target != nullptr ? strnlen(target, room) : 0;
    const size_t added = source != nullptr ? std::strlen(source) + 1 : 0;
    const errno_t error = checkCopy(target, room, source, used + added, 1);
    if (error == EOK)
        std::memmove(target + used, source, added);
    return error;
}

int vsnprintf_s(char* target, size_t room, size_t count, const char* format, va_list arguments)
{
    if (target == nullptr || format == nullptr || !isRoom(room))
        return -1;
    const size_t limit = count < room ? count + 1 : room;
    const int length = std::vsnprintf(target, limit, format, arguments);
    return static_cast<size_t>(length) < limit ? length : -1;
}

int snprintf_s(char* target, size_t room, size_t count, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf_s(target, room, count, format, arguments);
    va_end(arguments);
    return length;
}

int sprintf_s(char* target, size_t room, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf_s(target, room, room, format, arguments);
    va_end(arguments);
    if (length < 0 && target != nullptr && isRoom(room))
        *target = '\0';
    return length;
}
