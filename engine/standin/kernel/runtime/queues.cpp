#include "machine.h"

namespace standin::device {
namespace {

constexpr int maxBuffers = 64;

Queue& queueOf(Core& core, int32_t queue)
{
    if (static_cast<size_t>(queue) >= core.queues.size())
        machine->stop({Fault::UnsetQueue});
    return core.queues[queue];
}

Finding misuseOf(Fault fault, const Queue& queue, int64_t limit)
{
    return {fault, none, 0, 0, limit, 0, none, queue.record.site};
}

int64_t totalOf(const BufferRecord& record)
{
    return record.bytesEach * record.count;
}

/// Counts the core's newest queue into its use of the UB.
void takeRoom(Core& core)
{
    core.live.push_back(static_cast<int32_t>(core.queues.size() - 1));
    const BufferRecord& newest = core.queues.back().record;
    core.top = std::max(core.top, newest.offset + totalOf(newest));
    int64_t bytes = 0;
    int buffers = 0;
    for (const int32_t queue : core.live) {
        bytes += totalOf(core.queues[queue].record);
        buffers += core.queues[queue].pipe == none ? 0 : core.queues[queue].record.count;
    }
    // Tensors at fixed addresses may overlap.
    bytes = std::min(bytes, core.top);
    if (buffers > maxBuffers && buffers - newest.count <= maxBuffers)
        machine->note({Fault::TooManyBuffers, none, 0, buffers, maxBuffers});
    core.mostBytes = std::max(core.mostBytes, bytes);

    Report& report = machine->report;
    if (bytes <= report.facts.ubBytes)
        return;
    report.facts.ubBytes = bytes;
    report.facts.fullestCore = core.index;
    report.buffers.clear();
    for (const int32_t queue : core.live)
        report.buffers.push_back(core.queues[queue].record);
}

Local tensorOf(const Core& core, int32_t slot)
{
    return {core.slots[slot].begin, core.slots[slot].end - core.slots[slot].begin, slot};
}

/// Waits for the flags that `FreeTensor` has left behind.
void settle(Core& core, const Queue& queue)
{
    for (int32_t slot = queue.firstSlot; slot < queue.firstSlot + queue.record.count; ++slot)
        core.pipes.await(core.slots[slot].refilledBy, core.slots[slot].freed);
}

} // namespace

void*& currentPipe()
{
    return enter().pipe;
}

int32_t openPipe()
{
    return enter().openedPipes++;
}

void resetPipe(int32_t pipe)
{
    Core& core = enter();
    for (const int32_t queue : core.live)
        settle(core, core.queues[queue]);
    core.live.erase(std::remove_if(core.live.begin(), core.live.end(),
                                   [&](int32_t queue) { return core.queues[queue].pipe == pipe; }),
                    core.live.end());
    const BufferRecord last =
        core.live.empty() ? BufferRecord{} : core.queues[core.live.back()].record;
    core.top = last.offset + totalOf(last);
}

void resetPool(int32_t pool)
{
    queueOf(enter(), pool).used = 0;
}

int32_t initBuffers(int32_t pipe, int32_t pool, Position position, int count, int64_t bytes)
{
    Core& core = enter();
    if (position == Position::Cube)
        machine->stopFor(Fault::Missing, "a buffer of the cube unit");
    Queue queue;
    queue.record = {core.top, roundedUp(bytes, blockBytes), count, machine->site(),
                    static_cast<int32_t>(position)};
    queue.pipe = pipe;
    queue.firstSlot = static_cast<int32_t>(core.slots.size());
    if (pool != none) {
        Queue& source = queueOf(core, pool);
        queue.record.offset = source.record.offset + source.used;
        source.used += totalOf(queue.record);
        if (source.used > source.record.bytesEach)
            machine->note({Fault::WritePastBuffer, none, queue.record.offset - source.record.offset,
                           source.used, source.record.bytesEach, 0, none, source.record.site});
    }
    const auto index = static_cast<int32_t>(core.queues.size());
    for (int64_t buffer = 0; buffer < count; ++buffer) {
        const int64_t begin = queue.record.offset + buffer * queue.record.bytesEach;
        core.slots.push_back({begin, begin + queue.record.bytesEach, index});
    }
    core.queues.push_back(queue);
    if (pool == none)
        takeRoom(core);
    machine->spend(32);
    return index;
}

Local placeBuffer(Position position, int64_t address, int64_t bytes)
{
    Core& core = enter();
    if (position == Position::Cube)
        machine->stopFor(Fault::Missing, "a buffer of the cube unit");
    // Its size is only a claim, and often too large. An access past the UB is still a finding.
    bytes = roundedUp(bytes, blockBytes);
    if (address < machine->job.ubBytes)
        bytes = std::min(bytes, machine->job.ubBytes - address);
    machine->placedBuffers = true;
    // A kernel may describe the same bytes again in each round, or a part of them.
    for (const int32_t queue : core.live) {
        const BufferRecord& old = core.queues[queue].record;
        if (old.offset <= address && address + bytes <= old.offset + old.bytesEach)
            return {address, bytes, core.queues[queue].firstSlot};
    }
    Queue queue;
    queue.record = {address, bytes, 1, machine->site(), static_cast<int32_t>(position)};
    queue.firstSlot = static_cast<int32_t>(core.slots.size());
    core.slots.push_back({address, address + bytes, static_cast<int32_t>(core.queues.size())});
    core.queues.push_back(queue);
    takeRoom(core);
    return tensorOf(core, queue.firstSlot);
}

Local spareRoom()
{
    Core& core = enter();
    if (core.spareSlot == none || core.slots[core.spareSlot].begin != core.top) {
        const int64_t end = std::max(core.top, machine->job.ubBytes);
        Queue queue;
        queue.record = {core.top, end - core.top, 1, machine->site(),
                        static_cast<int32_t>(Position::Scratch)};
        core.spareSlot = queue.firstSlot = static_cast<int32_t>(core.slots.size());
        core.slots.push_back({core.top, end, static_cast<int32_t>(core.queues.size())});
        core.queues.push_back(queue);
    }
    return tensorOf(core, core.spareSlot);
}

Local wholeBuffer(int32_t queue)
{
    // Kernels take tensors of buffers that only another dtype sets up. Using one is the fault.
    const Core& core = enter();
    return static_cast<size_t>(queue) < core.queues.size()
        ? tensorOf(core, core.queues[queue].firstSlot)
        : Local();
}

Local allocate(int32_t queue, Route route)
{
    Core& core = enter();
    Queue& from = queueOf(core, queue);
    for (int tried = 0; tried < from.record.count; ++tried) {
        const auto slot =
            static_cast<int32_t>(from.firstSlot + (from.rounds + tried) % from.record.count);
        if (core.slots[slot].free) {
            core.slots[slot].free = false;
            ++from.rounds;
            core.pipes.await(route.from, core.slots[slot].freed);
            return tensorOf(core, slot);
        }
    }
    machine->stop(misuseOf(Fault::QueueExhausted, from, from.record.count));
}

void release(const Local& tensor, Route route)
{
    Core& core = enter();
    if (static_cast<size_t>(tensor.slot) >= core.slots.size())
        return machine->note({Fault::UnsetLocal});
    Slot& slot = core.slots[tensor.slot];
    if (const Queue& owner = core.queues[slot.queue]; slot.free && owner.rounds > 0)
        machine->note(misuseOf(Fault::FreedTwice, owner, 0));
    slot.free = true;
    slot.freed = core.pipes.signal(route.to);
    slot.refilledBy = route.from;
}

void enqueue(int32_t queue, const Local& tensor, int depth, Route route)
{
    Core& core = enter();
    Queue& into = queueOf(core, queue);
    if (static_cast<size_t>(tensor.slot) >= core.slots.size())
        machine->stop({Fault::UnsetLocal});
    if (depth > 0 && into.waiting.size() >= static_cast<size_t>(depth)) {
        // The oldest entry is lost, which matters unless the kernel has freed it by hand.
        const int32_t lost = into.waiting.front().slot;
        if (lost != tensor.slot && !core.slots[lost].free)
            machine->stop(misuseOf(Fault::QueueOverfull, into, depth));
        into.waiting.erase(into.waiting.begin());
    }
    core.slots[tensor.slot].filled = core.pipes.signal(route.from);
    into.waiting.push_back(tensorOf(core, tensor.slot));
}

Local dequeue(int32_t queue, Route route)
{
    Core& core = enter();
    Queue& from = queueOf(core, queue);
    if (from.waiting.empty() && from.lastTaken.slot == none)
        machine->stop(misuseOf(Fault::QueueEmpty, from, 0));
    // A device checks nothing, and hands out the old entry again.
    if (from.waiting.empty()) {
        machine->note(misuseOf(Fault::QueueEmpty, from, 0));
        return from.lastTaken;
    }
    const Local tensor = from.lastTaken = from.waiting.front();
    from.waiting.erase(from.waiting.begin());
    core.pipes.await(route.to, core.slots[tensor.slot].filled);
    return tensor;
}

void settleQueue(int32_t queue)
{
    Core& core = enter();
    if (static_cast<size_t>(queue) < core.queues.size())
        settle(core, core.queues[queue]);
}

int queuedCount(int32_t queue)
{
    return static_cast<int>(queueOf(enter(), queue).waiting.size());
}

int freeCount(int32_t queue)
{
    Core& core = enter();
    const Queue& from = queueOf(core, queue);
    const auto first = core.slots.begin() + from.firstSlot;
    return static_cast<int>(std::count_if(first, first + from.record.count,
                                          [](const Slot& slot) { return slot.free; }));
}

void beginLibraryCall(bool borrowsScratch)
{
    Core& core = enter();
    core.pipes.markLibraryCall();
    if (borrowsScratch && core.top == machine->job.ubBytes)
        machine->note({Fault::NoScratch, none, 0, core.top});
}

} // namespace standin::device
