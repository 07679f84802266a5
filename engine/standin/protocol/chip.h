#pragma once

#include <cstdint>

namespace standin::wire {

/// The figures of a chip's platform file; 0 where it has none.
struct Chip
{
    /// What `GetCoreNumAiv` and `GetCoreNumAic` answer.
    uint64_t cores;
    uint64_t cubeCores;
    uint64_t vectorCores;
    uint64_t npuArch;
    /// With the `keptBytes` that `GetCoreMemSize` takes off.
    uint64_t ubBytes;
    uint64_t l1Bytes;
    uint64_t keptBytes;
    uint64_t ubBlockBytes;
    uint64_t l2Bytes;
    uint64_t l0aBytes;
    uint64_t l0bBytes;
    uint64_t l0cBytes;
    uint64_t btBytes;
    uint64_t fbBytes;
    uint64_t registerBytes;
    uint64_t memoryBytes;
    uint64_t ddrRate;
    uint64_t l2Rate;
    uint64_t libraryWorkspaceBytes;
};

} // namespace standin::wire
