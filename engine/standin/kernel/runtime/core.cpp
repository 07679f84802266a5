#include "pointers.h"

namespace standin::device {

int32_t Core::siteOf(const Local& tensor) const
{
    return queues[slots[tensor.slot].queue].record.site;
}

uint8_t* Core::touch(const Local& tensor, int64_t bytes, Access access, int64_t alignment)
{
    if (bytes <= 0)
        return nullptr;
    if (static_cast<size_t>(tensor.slot) >= slots.size()) {
        machine->note({Fault::UnsetLocal});
        return nullptr;
    }
    const Slot& slot = slots[tensor.slot];
    const int64_t begin = tensor.address - slot.begin;
    const int64_t end = tensor.address + bytes;
    const auto note = [&](Fault fault, int64_t limit) {
        machine->note({fault, none, begin, begin + bytes, limit, 0, none, siteOf(tensor)});
    };
    if ((tensor.address & (alignment - 1)) != 0)
        note(Fault::Unaligned, alignment);
    if (begin < 0 || end > slot.end)
        note(access == Access::Write ? Fault::WritePastBuffer : Fault::ReadPastBuffer,
             slot.end - slot.begin);
    if (end > furthestByte) {
        furthestByte = end;
        furthestSlot = tensor.slot;
    }
    return tensor.address >= 0 && end <= machine->arenaBytes() ? ub + tensor.address : nullptr;
}

uint8_t* Core::reach(const Local& tensor, int64_t bytes, Access access, int64_t alignment)
{
    uint8_t* data = touch(tensor, bytes, access, alignment);
    return machine->job.computesValues ? data : nullptr;
}

void readLocal(const Local& tensor, int64_t offset, void* value, int64_t bytes)
{
    Core& core = enter();
    machine->report.facts.sawData = true;
    if (const uint8_t* data = core.touch(movedBy(tensor, offset), bytes, Access::Read, 1))
        std::memcpy(value, data, bytes);
    else
        std::memset(value, 0, bytes);
}

void writeLocal(const Local& tensor, int64_t offset, const void* value, int64_t bytes)
{
    if (uint8_t* data = enter().touch(movedBy(tensor, offset), bytes, Access::Write, 1))
        std::memcpy(data, value, bytes);
}

uint8_t* exposeLocal(const Local& tensor, int64_t offset, int64_t bytes)
{
    Core& core = enter();
    // A 950's kernel reports each use of a pointer.
    machine->report.facts.sawData |= bytes > 0 || machine->job.architecture != 3510;
    if (bytes == 0)
        return pointerTo(core, movedBy(tensor, offset));
    uint8_t* data = core.touch(movedBy(tensor, offset), bytes, Access::Read, 1);
    return data != nullptr ? pointerTo(core, movedBy(tensor, offset))
                           : core.ub + machine->arenaBytes() - blockBytes;
}

} // namespace standin::device
