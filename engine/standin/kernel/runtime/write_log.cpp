#include "write_log.h"

#include <tuple>

namespace standin::device {
namespace {

constexpr int64_t cacheLineBytes = 64;
/// A loop that writes so many rows in turn still leaves one entry for each.
constexpr size_t mergeReach = 8;

constexpr int64_t maxRivals = 16;
constexpr int64_t maxRoundingBytes = 512;

bool merge(Write& into, const Write& write)
{
    if (std::tie(into.site, into.core, into.epoch, into.atomic)
            != std::tie(write.site, write.core, write.epoch, write.atomic)
        || write.begin > into.end || write.end < into.begin)
        return false;
    into.begin = std::min(into.begin, write.begin);
    into.dropped = write.end >= into.end ? write.dropped : into.dropped;
    into.end = std::max(into.end, write.end);
    return true;
}

/// One instance of the sort serves every order, which keeps the runtime quick to compile.
void sortWrites(std::vector<Write>& writes, uint64_t (*group)(const Write&))
{
    std::sort(writes.begin(), writes.end(), [group](const Write& left, const Write& right) {
        const uint64_t leftGroup = group(left);
        const uint64_t rightGroup = group(right);
        return std::tie(leftGroup, left.begin, left.core)
            < std::tie(rightGroup, right.begin, right.core);
    });
}

/// Of the writes so far, the two that reach furthest and are of different cores.
class Frontier
{
public:
    const Write* rivalOf(const Write& write) const
    {
        return m_first != nullptr && m_first->core != write.core ? m_first : m_second;
    }

    void add(const Write& write)
    {
        if (m_first == nullptr || write.end > m_first->end) {
            m_second = rivalOf(write);
            m_first = &write;
        } else if (write.core != m_first->core
                   && (m_second == nullptr || write.end > m_second->end)) {
            m_second = &write;
        }
    }

private:
    const Write* m_first = nullptr;
    const Write* m_second = nullptr;
};

void noteRace(const Write& write, const Write* rival, int64_t regionBytes, bool inCacheLines,
              std::vector<Finding>& found)
{
    if (rival == nullptr)
        return;
    Finding race{Fault::Overlap, none, write.begin, std::min({write.end, rival->end, regionBytes})};
    if (inCacheLines) {
        const int64_t line = write.begin / cacheLineBytes * cacheLineBytes;
        if (rival->end <= line || rival->end > write.begin)
            return;
        race = {Fault::CacheLine, none, line, line + cacheLineBytes};
    }
    if (race.begin >= race.end || std::any_of(found.begin(), found.end(), [&](const Finding& old) {
            return std::minmax(old.site, old.otherSite) == std::minmax(write.site, rival->site);
        }))
        return;
    race.site = write.site;
    race.core = write.core;
    race.otherSite = rival->site;
    race.otherCore = rival->core;
    found.push_back(race);
}

} // namespace

void WriteLog::add(const Write& write)
{
    for (size_t back = 1; back <= std::min(mergeReach, m_writes.size()); ++back) {
        if (merge(m_writes[m_writes.size() - back], write))
            return;
    }
    m_writes.push_back(write);
    if (m_writes.size() >= m_compactAt)
        compact();
}

void WriteLog::compact()
{
    sortWrites(m_writes, [](const Write& write) {
        return uint64_t{write.epoch} << 32U | uint64_t{write.core} << 16U
            | static_cast<uint16_t>(write.site);
    });
    size_t kept = 0;
    for (const Write& write : m_writes) {
        if (kept == 0 || !merge(m_writes[kept - 1], write))
            m_writes[kept++] = write;
    }
    m_writes.resize(kept);
    m_compactAt = std::max(m_compactAt, 2 * kept);
}

bool WriteLog::hasAtomics() const
{
    return std::any_of(m_writes.begin(), m_writes.end(),
                       [](const Write& write) { return write.atomic; });
}

std::vector<Finding> WriteLog::races(int64_t regionBytes, bool inCacheLines)
{
    sortWrites(m_writes, [](const Write& write) { return uint64_t{write.epoch}; });
    std::vector<Finding> found;
    Frontier plain;
    Frontier all;
    uint32_t epoch = 0;
    for (const Write& write : m_writes) {
        if (inCacheLines && !write.cached)
            continue;
        if (write.epoch != epoch)
            plain = all = {};
        epoch = write.epoch;
        noteRace(write, (write.atomic ? plain : all).rivalOf(write), regionBytes, inCacheLines,
                 found);
        all.add(write);
        if (!write.atomic)
            plain.add(write);
    }
    return found;
}

std::optional<Finding> WriteLog::earlyRead(const WriteLog& reads)
{
    sortWrites(m_writes, [](const Write& write) { return uint64_t{write.epoch}; });
    for (const Write& read : reads.m_writes) {
        const auto next =
            std::partition_point(m_writes.begin(), m_writes.end(), [&](const Write& write) {
                return std::tie(write.epoch, write.begin) < std::tie(read.epoch, read.end);
            });
        for (auto write = next; write != m_writes.begin() && next - write < maxRivals;) {
            --write;
            const int64_t begin = std::max(read.begin, write->begin);
            const int64_t end = std::min(read.end, write->end);
            // A read that is only rounded up into a neighbour's bytes does not use them.
            const int64_t least =
                std::min({read.end - read.begin, write->end - write->begin, maxRoundingBytes});
            // An earlier core may have told this one by a flag that it is done; a later one cannot.
            if (write->epoch == read.epoch && write->core > read.core && end - begin >= least)
                return Finding{Fault::ReadsTooEarly, none,      begin,      end, 0, 0, read.site,
                               write->site,          read.core, write->core};
        }
    }
    return std::nullopt;
}

Finding WriteLog::gaps(int64_t regionBytes)
{
    sortWrites(m_writes, [](const Write&) { return uint64_t{0}; });
    Finding first{Fault::Unwritten};
    const Write* before = nullptr;
    const auto reach = [&](int64_t next, const Write* after) {
        const int64_t covered = before != nullptr ? before->end : 0;
        if (next <= covered)
            return;
        if (const Write* nearest = before != nullptr ? before : after; first.amount == 0) {
            first.begin = covered;
            first.end = next;
            first.limit = before != nullptr ? before->dropped : 0;
            first.site = nearest != nullptr ? nearest->site : none;
            first.core = nearest != nullptr ? nearest->core : none;
        }
        first.amount += next - covered;
    };
    for (const Write& write : m_writes) {
        reach(std::min(write.begin, regionBytes), &write);
        before = before == nullptr || write.end > before->end ? &write : before;
    }
    reach(regionBytes, nullptr);
    return first;
}

const Write* WriteLog::writerOf(int64_t offset) const
{
    const Write* last = nullptr;
    for (const Write& write : m_writes) {
        // Sites are numbered as they are first reached.
        if (write.begin <= offset && offset < write.end
            && (last == nullptr
                || std::tie(write.epoch, write.core, write.site)
                    > std::tie(last->epoch, last->core, last->site)))
            last = &write;
    }
    return last;
}

} // namespace standin::device
