#include "numbers.h"
#include "walk.h"

namespace standin::device {
namespace {

/// The bytes of a source, kept apart so that the target may lie where they do.
std::vector<uint8_t> copyOf(Core& core, const Local& source, int64_t bytes)
{
    const uint8_t* data = core.reach(source, bytes, Access::Read);
    return data != nullptr ? std::vector<uint8_t>(data, data + bytes) : std::vector<uint8_t>();
}

void transposeRepeat(Core& core, const BlockTransposition& blocks, int64_t repeat)
{
    uint8_t rows[16][blockBytes] = {};
    for (int row = 0; row < 16; ++row) {
        const Local source =
            movedBy(blocks.sources[row], repeat * blocks.sourceStride * blockBytes);
        if (const uint8_t* data = core.reach(source, blockBytes, Access::Read))
            std::memcpy(rows[row], data, blockBytes);
    }
    // A column of sixteen elements fills half a block, one, or two.
    const int64_t size = blocks.element.bytes();
    const int64_t perBlock = std::min<int64_t>(blockBytes / size, 16);
    const int64_t sourceStart = size == 1 && blocks.sourceHigh ? 16 : 0;
    const int64_t targetStart = size == 1 && blocks.targetHigh ? 16 : 0;
    for (int64_t block = 0; block < 16; ++block) {
        const Local target =
            movedBy(blocks.targets[block], repeat * blocks.targetStride * blockBytes);
        uint8_t* data = core.reach(target, blockBytes, Access::Write);
        for (int64_t lane = 0; data != nullptr && lane < perBlock; ++lane) {
            const int64_t index = block * perBlock + lane;
            std::memcpy(data + targetStart + lane * size,
                        rows[index % 16] + sourceStart + index / 16 * size, size);
        }
    }
}

} // namespace

void gather(const Operand& target, const Operand& source, const Local& offsets, int64_t base,
            const Lanes& lanes, bool scatter)
{
    Core& core = enter();
    const Walk walk(core, lanes, target.element.bits);
    const Operand& inOrder = scatter ? source : target;
    const Local& indexed = scatter ? target.tensor : source.tensor;
    const uint8_t* places = walk.reachPacked(offsets, 32, Access::Read);
    uint8_t* data = walk.reach(inOrder, scatter ? Access::Read : Access::Write);
    if (scatter)
        core.trustBuffer(indexed);
    else // Only the offsets tell which bytes it reads, but some of the source's first are likely.
        core.touch(indexed, lanes.low == 0 ? 0 : 1, Access::Read, 1);
    if (places == nullptr || data == nullptr)
        return;
    machine->report.facts.sawData = true;
    const int64_t size = target.element.bytes();
    for (Piece piece{}; walk.advance(piece);) {
        for (int64_t lane = 0; lane < piece.count; ++lane) {
            const int64_t offset =
                loadInteger({Element::Kind::Unsigned, 32}, places, piece.index + lane);
            uint8_t* far = core.reach(movedBy(indexed, static_cast<int32_t>(base + offset)), size,
                                      scatter ? Access::Write : Access::Read, size);
            uint8_t* near = data + walk.offset(inOrder, piece) + lane * size;
            if (far != nullptr)
                std::memmove(scatter ? far : near, scatter ? near : far, size);
        }
    }
}

void spreadToBlocks(const Operand& target, const Local& source, int64_t repeats)
{
    Core& core = enter();
    if (repeats == 0)
        return;
    const int64_t size = target.element.bytes();
    const auto blockOf = [&](int64_t index) {
        return (index / 8 * target.repeatStride + index % 8 * target.blockStride) * blockBytes;
    };
    const std::vector<uint8_t> values = copyOf(core, source, 8 * repeats * size);
    uint8_t* result =
        core.reach(target.tensor, blockOf(8 * repeats - 1) + blockBytes, Access::Write, blockBytes,
                   target.blockStride == 1 ? 8 * blockBytes : blockBytes);
    for (int64_t index = 0; result != nullptr && !values.empty() && index < 8 * repeats; ++index) {
        for (int64_t byte = 0; byte < blockBytes; byte += size)
            std::memcpy(result + blockOf(index) + byte, &values[index * size], size);
    }
}

void broadcast(const Operand& target, const Local& source, const uint32_t* targetShape,
               const uint32_t* sourceShape, int rank)
{
    Core& core = enter();
    const int64_t size = target.element.bytes();
    int64_t sources = 1;
    int64_t targets = 1;
    for (int axis = 0; axis < rank; ++axis) {
        sources *= sourceShape[axis];
        targets *= targetShape[axis];
    }
    const std::vector<uint8_t> values = copyOf(core, source, sources * size);
    uint8_t* result = core.reach(target.tensor, targets * size, Access::Write);
    for (int64_t index = 0; result != nullptr && !values.empty() && index < targets; ++index) {
        int64_t from = 0;
        int64_t rest = index;
        int64_t stride = 1;
        for (int axis = rank - 1; axis >= 0; --axis) {
            from += rest % targetShape[axis] % sourceShape[axis] * stride;
            rest /= targetShape[axis];
            stride *= sourceShape[axis];
        }
        std::memcpy(result + index * size, &values[from * size], size);
    }
}

void transpose(const Operand& target, const Local& source, int64_t batches, int64_t rows,
               int64_t columns)
{
    Core& core = enter();
    const int64_t size = target.element.bytes();
    const int64_t count = batches * rows * columns;
    const std::vector<uint8_t> values = copyOf(core, source, count * size);
    uint8_t* result = core.reach(target.tensor, count * size, Access::Write);
    for (int64_t index = 0; result != nullptr && !values.empty() && index < count; ++index) {
        const int64_t within = index % (rows * columns);
        const int64_t turned = index - within + within % columns * rows + within / columns;
        std::memcpy(result + turned * size, &values[index * size], size);
    }
}

void interleave(const Operand& low, const Local& high, const Local& a, const Local& b,
                int64_t count, bool undoes)
{
    Core& core = enter();
    const int64_t size = low.element.bytes();
    const std::vector<uint8_t> sources[] = {copyOf(core, a, count * size),
                                            copyOf(core, b, count * size)};
    uint8_t* const targets[] = {core.reach(low.tensor, count * size, Access::Write),
                                core.reach(high, count * size, Access::Write)};
    if (sources[0].empty() || sources[1].empty() || targets[0] == nullptr || targets[1] == nullptr)
        return;
    for (int64_t mixed = 0; mixed < 2 * count; ++mixed) {
        const int64_t apart = mixed % 2 * count + mixed / 2;
        const int64_t from = undoes ? mixed : apart;
        const int64_t to = undoes ? apart : mixed;
        std::memcpy(targets[to / count] + to % count * size,
                    &sources[from / count][from % count * size], size);
    }
}

void transposeBlocks(const BlockTransposition& blocks)
{
    Core& core = enter();
    for (const Local& target : blocks.targets)
        core.trustBuffer(target);
    // A single repeat begins one stride in.
    const int64_t start = blocks.repeats == 1 ? 1 : 0;
    const int64_t end = start + blocks.repeats;
    for (int64_t repeat = start; repeat < end; ++repeat) {
        if (machine->job.computesValues || repeat == start || repeat == end - 1)
            transposeRepeat(core, blocks, repeat);
    }
}

} // namespace standin::device
