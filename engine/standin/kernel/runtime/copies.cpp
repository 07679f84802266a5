#include "global_access.h"
#include "numbers.h"

namespace standin::device {
namespace {

/// The UB's side of a copy, in which each row takes whole blocks.
struct LocalRows
{
    LocalRows(Core& core, const Local& tensor, const Rows& rows, int64_t rowBytes, Access access)
        : length(rows.compact ? rowBytes : roundedUp(rowBytes, blockBytes))
        , stride(length
                 + (rows.compact                  ? 0
                        : access == Access::Write ? rows.targetGap
                                                  : rows.sourceGap))
    {
        if (rows.count > 0 && rows.bytes > 0)
            data = core.touch(tensor, roundedUp((rows.count - 1) * stride + length, blockBytes),
                              access, blockBytes, stride == length ? INT64_MAX : length);
    }

    int64_t length;
    int64_t stride;
    uint8_t* data = nullptr;
};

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

/// The instructions of a 910B have fewer bits than the structs.
void checkFields(const Rows& rows)
{
    constexpr int64_t maxRows = 4095;
    if (rows.count > maxRows && machine->job.architecture == 2201)
        machine->note({Fault::FieldOverflow, none, 0, 0, maxRows, rows.count});
}

void rowsIn(Core& core, const Local& target, const Global& source, const Rows& rows,
            const Padding& padding)
{
    const GlobalAccess from(core, source, rows, rows.sourceGap, Access::Read);
    from.followPipes(Access::Read);
    const int64_t left = padding.element.bytesOf(padding.left);
    const LocalRows to(core, target, rows,
                       left + rows.bytes + padding.element.bytesOf(padding.right), Access::Write);
    for (int64_t row = 0; to.data != nullptr && from.holdsValues() && row < rows.count; ++row) {
        uint8_t* data = to.data + row * to.stride;
        std::memcpy(data + left, from.row(row).first, from.row(row).second);
        pad(core, data, to.length, rows.bytes, padding);
    }
}

void rowsOut(Core& core, const Global& target, const Local& source, const Rows& rows)
{
    const LocalRows from(core, source, rows, rows.bytes, Access::Read);
    const GlobalAccess to(core, target, rows, rows.targetGap, Access::Write);
    to.recordWrite(false);
    to.followPipes(Access::Write);
    to.takeStale(source, from.stride);
    for (int64_t row = 0; from.data != nullptr && to.holdsValues() && row < rows.count; ++row) {
        const auto [data, bytes] = to.row(row);
        if (core.registers.atomic == Atomic::None)
            std::memcpy(data, from.data + row * from.stride, bytes);
        else
            combine(core.registers, data, from.data + row * from.stride, bytes);
    }
}

/// Calls `copy` with the offsets of the source and the target in each round.
template <class Copy>
void inLoops(const std::array<CopyLoop, 2>& loops, Copy copy)
{
    const auto [inner, outer] = loops;
    for (int64_t slow = 0; slow < outer.count && inner.count > 0; ++slow) {
        for (int64_t fast = 0; fast < inner.count; ++fast) {
            machine->spend(slow + fast > 0 ? 1 : 0);
            copy(slow * outer.sourceStride + fast * inner.sourceStride,
                 slow * outer.targetStride + fast * inner.targetStride);
        }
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
    core.tileLog.noteValue(false);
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
    core.tileLog.noteValue(true);
    const GlobalAccess access(core, {tensor.address + offset, tensor.region}, {1, bytes}, 0,
                              Access::Write);
    access.recordWrite(true);
    if (access.holdsValues())
        std::memcpy(access.row(0).first, value, access.row(0).second);
}

void copyIn(const Local& target, const Global& source, const Rows& rows, const Padding& padding)
{
    Core& core = enter(Pipe::CopyIn);
    checkFields(rows);
    noteTile(core, target, rows, false);
    inLoops(core.registers.loopsIn, [&](int64_t from, int64_t to) {
        rowsIn(core, movedBy(target, to), {source.address + from, source.region}, rows,
               rows.compact ? Padding{padding.element} : padding);
    });
}

void copyOut(const Global& target, const Local& source, const Rows& rows)
{
    Core& core = enter(Pipe::CopyOut);
    checkFields(rows);
    noteTile(core, source, rows, true);
    inLoops(core.registers.loopsOut, [&](int64_t from, int64_t to) {
        rowsOut(core, {target.address + to, target.region}, movedBy(source, from), rows);
    });
}

void setCopyLoops(bool inward, const CopyLoop& inner, const CopyLoop& outer)
{
    Registers& registers = enter().registers;
    (inward ? registers.loopsIn : registers.loopsOut) = {inner, outer};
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
    // The vendor's call goes through the UB, and waits for its own copies.
    core.pipes.order(Pipe::CopyOut, Pipe::Scalar);
    core.tileLog.noteValue(true);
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
