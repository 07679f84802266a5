#pragma once

#include "../protocol.h"

namespace standin::device {

/// Parts a core's accesses to global memory into tiles. Kernels do not say where one ends, so a
/// tile begins with a copy in that follows a copy out, or with a copy that comes round again.
class TileLog
{
public:
    /// The UB side of a copy.
    struct Visit
    {
        int32_t queue;
        /// How often the queue has handed out a buffer.
        int64_t round;
        int64_t address;
    };

    void noteCopy(const Visit& visit, bool writes);
    /// For a single value, which begins no tile but the first. One that is read after a copy out
    /// is listed with the next tile, which may never begin.
    void noteValue(bool writes)
    {
        m_tiles = std::max(m_tiles, 1);
        m_ahead = m_ahead || (m_wrote && !writes);
    }
    /// Adds rows to the current tile, as part of one of its ranges where they continue that.
    void list(RangeRecord range, bool joinsTiles, std::vector<RangeRecord>& ranges) const;
    int32_t tiles() const { return m_tiles; }

private:
    std::vector<Visit> m_visits;
    int32_t m_tiles = 0;
    bool m_read = false;
    bool m_wrote = false;
    bool m_ahead = false;
};

} // namespace standin::device
