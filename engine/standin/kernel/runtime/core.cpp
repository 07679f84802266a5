#include "pointers.h"

namespace standin::device {

int32_t Core::siteOf(const Local& tensor) const
{
    return queues[slots[tensor.slot].queue].record.site;
}

uint8_t* Core::touch(const Local& tensor, int64_t bytes, Access access, int64_t alignment,
                     int64_t solid)
{
    if (bytes <= 0)
        return nullptr;
    if (static_cast<size_t>(tensor.slot) >= slots.size()) {
        machine->note({Fault::UnsetLocal});
        return nullptr;
    }
    Slot& slot = slots[tensor.slot];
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
    if (machine->job.followsPipes) {
        pipes.use(slot.uses, tensor.address, tensor.address + std::min(bytes, solid),
                  access == Access::Write, {Fault::Unordered, none, 0, 0, siteOf(tensor)},
                  slot.begin);
        if (access == Access::Write)
            stale.remove(tensor.address, end);
    }
    if (end > furthestByte) {
        furthestByte = end;
        furthestSlot = tensor.slot;
    }
    return tensor.address >= 0 && end <= machine->arenaBytes() ? ub + tensor.address : nullptr;
}

uint8_t* Core::reach(const Local& tensor, int64_t bytes, Access access, int64_t alignment,
                     int64_t solid)
{
    uint8_t* data = touch(tensor, bytes, access, alignment, solid);
    return machine->job.computesValues ? data : nullptr;
}

Stale Core::staleIn(const Local& tensor, int64_t begin, int64_t end) const
{
    if (static_cast<size_t>(tensor.slot) >= slots.size())
        return {};
    // What lies past the buffer has a finding of its own.
    Stale run = stale.firstIn(tensor.address + begin,
                              std::min(tensor.address + end, slots[tensor.slot].end));
    if (run.begin == run.end)
        return {};
    return {run.begin - tensor.address, run.end - tensor.address,
            run.bufferSite == none ? siteOf(tensor) : run.bufferSite};
}

void Core::trustBuffer(const Local& tensor)
{
    if (static_cast<size_t>(tensor.slot) < slots.size())
        stale.remove(slots[tensor.slot].begin, slots[tensor.slot].end);
}

void readLocal(const Local& tensor, int64_t offset, void* value, int64_t bytes)
{
    Core& core = enter(Pipe::Scalar);
    machine->report.facts.sawData = true;
    if (const uint8_t* data = core.touch(movedBy(tensor, offset), bytes, Access::Read, 1))
        std::memcpy(value, data, bytes);
    else
        std::memset(value, 0, bytes);
}

void writeLocal(const Local& tensor, int64_t offset, const void* value, int64_t bytes)
{
    if (uint8_t* data = enter(Pipe::Scalar).touch(movedBy(tensor, offset), bytes, Access::Write, 1))
        std::memcpy(data, value, bytes);
}

uint8_t* exposeLocal(const Local& tensor, int64_t offset, int64_t bytes)
{
    Core& core = enter(Pipe::Scalar);
    if (machine->job.architecture != 3510)
        core.trustBuffer(tensor);
    // A 950's kernel reports each use of a pointer.
    machine->report.facts.sawData |= bytes > 0 || machine->job.architecture != 3510;
    if (bytes == 0)
        return pointerTo(core, movedBy(tensor, offset));
    uint8_t* data = core.touch(movedBy(tensor, offset), bytes, Access::Read, 1);
    return data != nullptr ? pointerTo(core, movedBy(tensor, offset))
                           : core.ub + machine->arenaBytes() - blockBytes;
}

} // namespace standin::device
