#pragma once

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace standin::device {

/// Zeros that take memory only where they are touched. They last as long as the process, which
/// runs one job.
inline uint8_t* reserve(int64_t bytes, int protection = PROT_READ | PROT_WRITE)
{
    void* address =
        mmap(nullptr, bytes, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (address == MAP_FAILED)
        throw std::bad_alloc();
    return static_cast<uint8_t*>(address);
}

} // namespace standin::device
