#include "tile_log.h"

namespace standin::device {
namespace {

bool extend(RangeRecord& range, const RangeRecord& next)
{
    const int64_t distance = next.offset - range.offset;
    if (next.rows > 1 || distance < 0)
        return false;
    if (range.rows == 1 && distance <= range.bytes) {
        range.bytes = std::max(range.bytes, distance + next.bytes);
        return true;
    }
    if (next.bytes != range.bytes || (range.rows > 1 && distance != range.rows * range.stride))
        return false;
    range.stride = distance / range.rows++;
    return true;
}

} // namespace

void TileLog::noteCopy(const Visit& visit, bool writes)
{
    const auto earlier = std::find_if(m_visits.begin(), m_visits.end(),
                                      [&](const Visit& old) { return old.queue == visit.queue; });
    const bool comesRound = earlier != m_visits.end()
        && (earlier->round != visit.round || earlier->address == visit.address);
    const bool begins = m_tiles == 0 || (writes ? comesRound && !m_read : comesRound || m_wrote);
    if (begins) {
        ++m_tiles;
        m_visits.clear();
        m_read = m_wrote = false;
    }
    if (begins || earlier == m_visits.end())
        m_visits.push_back(visit);
    (writes ? m_wrote : m_read) = true;
    m_ahead = false;
}

void TileLog::list(RangeRecord range, bool joinsTiles, std::vector<RangeRecord>& ranges) const
{
    constexpr size_t reach = 12;
    range.tile = joinsTiles ? 0 : m_tiles - (m_ahead ? 0 : 1);
    for (size_t back = 1; back <= std::min(reach, ranges.size()); ++back) {
        RangeRecord& old = ranges[ranges.size() - back];
        if (old.core != range.core || old.tile != range.tile)
            break;
        if (old.region == range.region && old.written == range.written && extend(old, range))
            return;
    }
    ranges.push_back(range);
}

} // namespace standin::device
