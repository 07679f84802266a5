#pragma once

#include "machine.h"

/// Where the program and its own variables begin and end.
extern "C" char __executable_start;
extern "C" char end;

namespace standin::device {

inline bool isOfProgram(const void* address)
{
    return address >= &__executable_start && address < &end;
}

constexpr size_t maxRanges = size_t{1} << 20;
constexpr size_t maxJoinedRanges = size_t{1} << 14;
constexpr size_t maxWrites = size_t{1} << 22;

/// Rows of global memory that one call reads or writes. Making one checks and records them.
class GlobalAccess
{
public:
    GlobalAccess(Core& core, const Global& tensor, const Rows& rows, int64_t gap, Access access)
        : m_core(core)
        , m_index(tensor.region)
        , m_rows(rows)
        , m_stride(rows.bytes + gap)
    {
        machine->noteAccess(reinterpret_cast<uint64_t>(tensor.address) - base()
                            + (uint64_t(m_index) << 56U) + (uint64_t(rows.bytes) << 36U));
        if (rows.count == 0 || rows.bytes == 0)
            return;
        if (static_cast<size_t>(m_index) >= machine->regions.size()) {
            if (!isOfProgram(tensor.address) && !machine->scheduler.isOnStack(tensor.address))
                machine->note({Fault::UnsetGlobal});
            else if (access == Access::Read)
                m_table = tensor.address;
            else
                machine->stopFor(Fault::Missing, "a write to a global tensor that is a variable");
            return;
        }
        m_region = &machine->regions[m_index];
        m_offset = static_cast<int64_t>(reinterpret_cast<uint64_t>(tensor.address) - base());
        m_region->movedBytes += rows.count * rows.bytes;
        const int64_t end = m_offset + (rows.count - 1) * m_stride + rows.bytes;
        if (m_offset < 0 || end > m_region->paddedBytes())
            machine->note({access == Access::Write ? Fault::WritePastTensor : Fault::ReadPastTensor,
                           m_index, m_offset, end, m_region->bytes()});
        if (access == Access::Read)
            recordRead();
        if (machine->job.keepsRanges && m_offset >= 0 && m_stride >= 0)
            list(access);
    }

    void recordWrite(bool cached) const
    {
        recordWrite(machine->site(), cached, !cached && m_core.registers.atomic != Atomic::None);
    }
    void recordWrite(int32_t site, bool cached, bool atomic) const
    {
        if (m_region == nullptr)
            return;
        Write write{0,
                    0,
                    site,
                    static_cast<uint16_t>(m_core.index),
                    static_cast<uint8_t>(m_rows.dropped),
                    atomic,
                    cached,
                    machine->scheduler.epoch()};
        const bool joined = m_stride == m_rows.bytes;
        for (int64_t row = 0; row < (joined ? 1 : m_rows.count); ++row) {
            write.begin = std::max<int64_t>(m_offset + row * m_stride, 0);
            write.end = m_offset + row * m_stride + m_rows.bytes * (joined ? m_rows.count : 1);
            if (write.begin < write.end)
                m_region->writes.add(write);
            if (!atomic && !m_region->stale.empty())
                m_region->stale.remove(write.begin, write.end);
        }
        if (m_region->writes.size() > maxWrites)
            machine->hurry();
        machine->spend(joined ? 0 : m_rows.count);
    }

    /// Holds a copy's first row against the copies of the other direction.
    void followPipes(Access access) const
    {
        if (m_region == nullptr || !machine->job.followsPipes
            || (access == Access::Read && m_region->writes.size() == 0))
            return;
        const int64_t bytes = m_rows.bytes * (m_stride == m_rows.bytes ? m_rows.count : 1);
        m_core.pipes.use(m_core.globalUses[m_index], m_offset, m_offset + bytes,
                         access == Access::Write, {Fault::UnorderedGlobal, m_index}, 0);
    }

    /// Notes which of the bytes that were written to an output are stale in their source.
    void takeStale(const Local& source, int64_t sourceStride) const
    {
        if (m_region == nullptr || m_region->spec().facts.role != Role::Output
            || m_core.staleIn(source, 0, m_rows.count * sourceStride).end == 0)
            return;
        for (int64_t row = 0; row < m_rows.count; ++row) {
            const Stale run = m_core.staleIn(movedBy(source, row * sourceStride), 0, m_rows.bytes);
            const int64_t begin = m_offset + row * m_stride + run.begin;
            const int64_t end = std::min(begin + run.end - run.begin, m_region->bytes());
            if (begin >= end)
                continue;
            m_region->stale.remove(begin, end);
            m_region->stale.add({begin, end, run.bufferSite, machine->site(), m_core.index});
        }
    }

    bool holdsValues() const
    {
        return m_table != nullptr || (m_region != nullptr && m_region->holdsValues());
    }

    /// A row's first byte, and how many of its bytes are there. One that begins outside has none.
    std::pair<uint8_t*, int64_t> row(int64_t index) const
    {
        const int64_t begin = m_offset + index * m_stride;
        if (m_table != nullptr)
            return {m_table + begin, m_rows.bytes};
        if (begin < 0 || begin >= m_region->paddedBytes())
            return {m_region->data(), 0};
        return {m_region->data() + begin, std::min(m_rows.bytes, m_region->paddedBytes() - begin)};
    }

private:
    uint64_t base() const
    {
        return static_cast<size_t>(m_index) < machine->regions.size()
            ? reinterpret_cast<uint64_t>(machine->regions[m_index].data())
            : 0;
    }

    void recordRead() const
    {
        const RegionSpec::Facts& facts = m_region->spec().facts;
        if (!machine->job.followsPipes || m_region->reads.size() > maxJoinedRanges
            || (facts.role != Role::Workspace
                && (facts.role != Role::Output || facts.mayStayUnwritten)))
            return;
        const int64_t bytes = m_rows.bytes * (m_stride == m_rows.bytes ? m_rows.count : 1);
        m_region->reads.add({m_offset, m_offset + bytes, machine->site(),
                             static_cast<uint16_t>(m_core.index), 0, false, false,
                             machine->scheduler.epoch()});
    }

    void list(Access access) const
    {
        Report& report = machine->report;
        report.facts.rangesDropped |=
            report.ranges.size() >= (machine->job.joinsTiles ? maxJoinedRanges : maxRanges);
        if (report.facts.rangesDropped)
            return;
        RangeRecord range{m_offset, m_rows.bytes, m_rows.count,           m_stride, m_core.index,
                          0,        m_index,      access == Access::Write};
        if (m_stride <= m_rows.bytes || m_rows.count == 1) {
            range.bytes += (m_rows.count - 1) * m_stride;
            range.rows = 1;
            range.stride = 0;
        }
        m_core.tileLog.list(range, machine->job.joinsTiles, report.ranges);
    }

    Core& m_core;
    int32_t m_index;
    Rows m_rows;
    int64_t m_stride;
    Region* m_region = nullptr;
    /// In place of a region: a table of the kernel's own, as in `constexpr __gm__ float t[] = …`.
    uint8_t* m_table = nullptr;
    int64_t m_offset = 0;
};

inline void noteTile(Core& core, const Local& tensor, const Rows& rows, bool writes)
{
    if (rows.count == 0 || rows.bytes == 0)
        return;
    const bool isSet = static_cast<size_t>(tensor.slot) < core.slots.size();
    const int32_t queue = isSet ? core.slots[tensor.slot].queue : none;
    core.tileLog.noteCopy({queue, isSet ? core.queues[queue].rounds : 0, tensor.address}, writes);
}

} // namespace standin::device
