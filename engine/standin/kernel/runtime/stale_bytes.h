#pragma once

#include "../protocol.h"

namespace standin::device {

/// Bytes whose values come from UB that nothing wrote.
struct Stale
{
    int64_t begin = 0;
    int64_t end = 0;
    /// Where the buffer was set up that they were first read from; `none` while they are there.
    int32_t bufferSite = none;
    /// In global memory: the copy that brought them there.
    int32_t site = none;
    int32_t core = none;
};

/// The bytes of a UB or a region that are certainly stale. Where it is in doubt, it forgets some.
class StaleBytes
{
public:
    void remove(int64_t begin, int64_t end);
    /// None of its bytes may be in the set yet.
    void add(const Stale& run);
    /// The first run that lies within these bytes, cut to them; an empty one if there is none.
    Stale firstIn(int64_t begin, int64_t end) const;
    bool empty() const { return m_runs.empty(); }

private:
    size_t firstEndingAfter(int64_t offset) const;

    /// Ascending, and apart.
    std::vector<Stale> m_runs;
};

} // namespace standin::device
