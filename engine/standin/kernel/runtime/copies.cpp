#include "machine.h"
#include "numbers.h"

namespace standin::device {
namespace {

constexpr size_t maxRanges = size_t{1} << 20;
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
            if (machine->scheduler.isOnStack(tensor.address))
                machine->stopFor(Fault::Missing, "a global tensor on the stack");
            machine->note({Fault::UnsetGlobal});
            return;
        }
        m_region = &machine->regions[m_index];
        m_offset = static_cast<int64_t>(reinterpret_cast<uint64_t>(tensor.address) - base());
        const int64_t end = m_offset + (rows.count - 1) * m_stride + rows.bytes;
        if (m_offset < 0 || end > m_region->paddedBytes())
            machine->note({access == Access::Write ? Fault::WritePastTensor : Fault::ReadPastTensor,
                           m_index, m_offset, end, m_region->bytes()});
        if (machine->job.keepsRanges && m_offset >= 0 && m_stride >= 0)
            list(access);
    }

    void recordWrite(bool cached) const
    {
        if (m_region == nullptr)
            return;
        Write write{0,
                    0,
                    machine->site(),
                    static_cast<uint16_t>(m_core.index),
                    static_cast<uint8_t>(m_rows.dropped),
                    !cached && m_core.registers.atomic != Atomic::None,
                    cached,
                    machine->scheduler.epoch()};
        const bool joined = m_stride == m_rows.bytes;
        for (int64_t row = 0; row < (joined ? 1 : m_rows.count); ++row) {
            write.begin = std::max<int64_t>(m_offset + row * m_stride, 0);
            write.end = m_offset + row * m_stride + m_rows.bytes * (joined ? m_rows.count : 1);
            if (write.begin < write.end)
                m_region->writes.add(write);
        }
        if (m_region->writes.size() > maxWrites)
            machine->hurry();
        machine->spend(joined ? 0 : m_rows.count);
    }

    bool holdsValues() const { return m_region != nullptr && m_region->holdsValues(); }

    /// A row's first byte, and how many of its bytes are there. One that begins outside has none.
    std::pair<uint8_t*, int64_t> row(int64_t index) const
    {
        const int64_t begin = m_offset + index * m_stride;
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

    void list(Access access) const
    {
        Report& report = machine->report;
        report.facts.rangesDropped |= report.ranges.size() >= maxRanges;
        if (report.facts.rangesDropped)
            return;
        RangeRecord range{m_offset, m_rows.bytes, m_rows.count,           m_stride, m_core.index,
                          0,        m_index,      access == Access::Write};
        if (m_stride <= m_rows.bytes || m_rows.count == 1) {
            range.bytes += (m_rows.count - 1) * m_stride;
            range.rows = 1;
            range.stride = 0;
        }
        m_core.tileLog.list(range, report.ranges);
    }

    Core& m_core;
    int32_t m_index;
    Rows m_rows;
    int64_t m_stride;
    Region* m_region = nullptr;
    int64_t m_offset = 0;
};

/// The UB's side of a copy, in which each row takes whole blocks.
struct LocalRows
{
    LocalRows(Core& core, const Local& tensor, const Rows& rows, int64_t rowBytes, Access access)
        : length(roundedUp(rowBytes, blockBytes))
        , stride(length + (access == Access::Write ? rows.targetGap : rows.sourceGap))
    {
        if (rows.count > 0 && rows.bytes > 0)
            data = core.touch(tensor, (rows.count - 1) * stride + length, access, blockBytes);
    }

    int64_t length;
    int64_t stride;
    uint8_t* data = nullptr;
};

void noteTile(Core& core, const Local& tensor, const Rows& rows, bool writes)
{
    if (rows.count == 0 || rows.bytes == 0)
        return;
    const bool isSet = static_cast<size_t>(tensor.slot) < core.slots.size();
    const int32_t queue = isSet ? core.slots[tensor.slot].queue : none;
    core.tileLog.noteCopy({queue, isSet ? core.queues[queue].rounds : 0, tensor.address}, writes);
}

void repeatValue(uint8_t* target, int64_t bytes, const void* value, int64_t valueBytes)
{
    for (int64_t done = 0; done + valueBytes <= bytes; done += valueBytes)
        std::memmove(target + done, value, valueBytes);
}

void pad(const Core& core, uint8_t* row, int64_t length, int64_t bytes, const Padding& padding)
{
    const int64_t size = std::max<int64_t>(padding.element.bytes(), 1);
    const int64_t left = padding.left * size;
    const void* value = padding.value;
    if (value == nullptr && core.registers.hasPadValue)
        value = core.registers.padValue;
    // Where no padding is asked for, the rest of the block repeats the first element.
    if (padding.left == 0 && padding.right == 0)
        value = row;
    if (value == nullptr)
        return;
    repeatValue(row, left, value, size);
    repeatValue(row + left + bytes, length - left - bytes, value, size);
}

void combine(const Registers& registers, uint8_t* target, const uint8_t* source, int64_t bytes)
{
    const Element element = registers.atomicElement;
    for (int64_t index = 0; index < bytes / element.bytes(); ++index) {
        const long double old = loadNumber(element, target, index);
        const long double next = loadNumber(element, source, index);
        storeNumber(element, target, index,
                    registers.atomic == Atomic::Add       ? old + next
                        : registers.atomic == Atomic::Max ? std::max(old, next)
                                                          : std::min(old, next));
    }
}

} // namespace

Global locate(const void* address)
{
    enter();
    Global tensor{static_cast<uint8_t*>(const_cast<void*>(address)), none};
    // A pointer that has left every allocation is blamed on the nearest, unless it was null.
    uint64_t nearest = uint64_t{1} << 40U;
    int32_t index = 0;
    for (const Region& region : machine->regions) {
        const auto distance = static_cast<uint64_t>(std::abs(tensor.address - region.data()));
        if (region.isNear(address))
            return {tensor.address, index};
        if (distance < nearest && !machine->scheduler.isOnStack(address)) {
            nearest = distance;
            tensor.region = index;
        }
        ++index;
    }
    return tensor;
}

void readGlobal(const Global& tensor, int64_t offset, void* value, int64_t bytes)
{
    Core& core = enter();
    core.tileLog.noteValue();
    machine->report.facts.sawData = true;
    const GlobalAccess access(core, {tensor.address + offset, tensor.region}, {1, bytes}, 0,
                              Access::Read);
    std::memset(value, 0, bytes);
    if (access.holdsValues())
        std::memcpy(value, access.row(0).first, access.row(0).second);
}

void writeGlobal(const Global& tensor, int64_t offset, const void* value, int64_t bytes)
{
    Core& core = enter();
    core.tileLog.noteValue();
    const GlobalAccess access(core, {tensor.address + offset, tensor.region}, {1, bytes}, 0,
                              Access::Write);
    access.recordWrite(true);
    if (access.holdsValues())
        std::memcpy(access.row(0).first, value, access.row(0).second);
}

void copyIn(const Local& target, const Global& source, const Rows& rows, const Padding& padding)
{
    Core& core = enter();
    noteTile(core, target, rows, false);
    const GlobalAccess from(core, source, rows, rows.sourceGap, Access::Read);
    const int64_t left = padding.element.bytesOf(padding.left);
    const LocalRows to(core, target, rows,
                       left + rows.bytes + padding.element.bytesOf(padding.right), Access::Write);
    for (int64_t row = 0; to.data != nullptr && from.holdsValues() && row < rows.count; ++row) {
        uint8_t* data = to.data + row * to.stride;
        std::memcpy(data + left, from.row(row).first, from.row(row).second);
        pad(core, data, to.length, rows.bytes, padding);
    }
}

void copyOut(const Global& target, const Local& source, const Rows& rows)
{
    Core& core = enter();
    noteTile(core, source, rows, true);
    const LocalRows from(core, source, rows, rows.bytes, Access::Read);
    const GlobalAccess to(core, target, rows, rows.targetGap, Access::Write);
    to.recordWrite(false);
    for (int64_t row = 0; from.data != nullptr && to.holdsValues() && row < rows.count; ++row) {
        const auto [data, bytes] = to.row(row);
        if (core.registers.atomic == Atomic::None)
            std::memcpy(data, from.data + row * from.stride, bytes);
        else
            combine(core.registers, data, from.data + row * from.stride, bytes);
    }
}

void copyLocal(const Local& target, const Local& source, const Rows& rows)
{
    Core& core = enter();
    const LocalRows from(core, source, rows, rows.bytes, Access::Read);
    const LocalRows to(core, target, rows, rows.bytes, Access::Write);
    if (from.data == nullptr || to.data == nullptr || !machine->job.computesValues)
        return;
    for (int64_t row = 0; row < rows.count; ++row)
        std::memmove(to.data + row * to.stride, from.data + row * from.stride, rows.bytes);
}

void fillGlobal(const Global& target, int64_t count, Element element, const void* value)
{
    Core& core = enter();
    core.tileLog.noteValue();
    const GlobalAccess to(core, target, {1, element.bytesOf(count)}, 0, Access::Write);
    to.recordWrite(false);
    if (to.holdsValues())
        repeatValue(to.row(0).first, to.row(0).second, value, element.bytesOf(1));
}

void setPadValue(Element element, const void* value)
{
    Registers& registers = enter().registers;
    std::memcpy(registers.padValue, value,
                std::min<size_t>(element.bytesOf(1), sizeof registers.padValue));
    registers.hasPadValue = true;
}

void setAtomic(Atomic operation, Element element)
{
    Registers& registers = enter().registers;
    registers.atomic = operation;
    registers.atomicElement = element;
    registers.atomicSite = machine->site();
}

uint8_t* workspace(bool userPart)
{
    for (const Region& region : machine->regions) {
        if (region.spec().facts.role == Role::Workspace)
            return region.data() + (userPart ? machine->job.systemWorkspaceBytes : 0);
    }
    return nullptr;
}

void readTiling(void* target, int64_t bytes, const uint8_t* source)
{
    enter();
    for (const Region& region : machine->regions) {
        const int64_t end = source - region.data() + bytes;
        // The padding at the end of a struct need not be sent.
        if (region.spec().facts.role == Role::Tiling && region.isNear(source)
            && end > roundedUp(region.bytes(), 8))
            machine->stop({Fault::TilingShort, none, end - bytes, end, region.bytes()});
    }
    std::memcpy(target, source, bytes);
}

} // namespace standin::device
