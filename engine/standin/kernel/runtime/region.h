#pragma once

#include "stale_bytes.h"
#include "write_log.h"

namespace standin::device {

/// One allocation of global memory, with unmapped addresses on both sides.
///
/// Where a run has no values and nothing is known of the contents, it is not mapped either. Only
/// a plain pointer of the kernel's then touches it, and the first such fault maps it.
class Region
{
public:
    Region(const RegionSpec& spec, const Job::Facts& job);

    const RegionSpec& spec() const { return *m_spec; }
    uint8_t* data() const { return m_data; }
    int64_t bytes() const { return m_spec->facts.bytes; }
    /// With the padding that the device's allocator adds.
    int64_t paddedBytes() const { return m_paddedBytes; }
    /// Whether the runtime reads and writes `data`.
    bool holdsValues() const { return m_holdsValues; }
    bool isNear(const void* address) const;

    /// Lets an access through a plain pointer go on, unless it lies outside.
    bool admit(const void* address);
    /// Maps it for an access that the kernel reports. Whether these bytes are mapped then.
    bool openFor(int64_t begin, int64_t end, bool reads);
    bool wasWrittenUntraced() const { return m_faults > 1 || m_mayHideWrites; }

    /// Read or written, each time that they were.
    int64_t movedBytes = 0;
    WriteLog writes;
    /// Kept only where cores hand results to each other: in a workspace or a plain output.
    WriteLog reads;
    StaleBytes stale;

private:
    const RegionSpec* m_spec;
    uint8_t* m_mapping = nullptr;
    int64_t m_mappedBytes = 0;
    uint8_t* m_data = nullptr;
    int64_t m_paddedBytes = 0;
    bool m_holdsValues = false;
    bool m_isOpen = false;
    bool m_mayHideWrites = false;
    int m_faults = 0;
};

/// Maps a file's first `bytes` at `address`, or anywhere. Changes stay in this process.
uint8_t* mapFile(const std::string& path, int64_t bytes, uint8_t* address = nullptr);

} // namespace standin::device
