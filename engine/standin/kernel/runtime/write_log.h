#pragma once

#include "../protocol.h"

#include <optional>

namespace standin::device {

/// Bytes of one region that one line of the kernel wrote on one core.
struct Write
{
    int64_t begin = 0;
    int64_t end = 0;
    int32_t site = none;
    uint16_t core = 0;
    /// What the copy that reached `end` left out.
    uint8_t dropped = 0;
    bool atomic = false;
    /// By `SetValue`, and so through the core's cache.
    bool cached = false;
    /// How many barriers came before it.
    uint32_t epoch = 0;
};

/// Who wrote which bytes of a region. Writes that touch are merged, so it grows with the tiles.
class WriteLog
{
public:
    void add(const Write& write);
    size_t size() const { return m_writes.size(); }
    bool hasAtomics() const;

    /// Two cores' writes that nothing orders, once for each pair of lines. With `inCacheLines`,
    /// those of single values that share only a cache line.
    std::vector<Finding> races(int64_t regionBytes, bool inCacheLines);
    /// The first of `reads` that takes bytes which a later core writes, with no barrier between.
    std::optional<Finding> earlyRead(const WriteLog& reads);
    /// The bytes that nothing wrote; its `amount` is 0 where there are none.
    Finding gaps(int64_t regionBytes);
    /// The last write of a byte, or null.
    const Write* writerOf(int64_t offset) const;

private:
    void compact();

    std::vector<Write> m_writes;
    size_t m_compactAt = 1024;
};

} // namespace standin::device
