#include "dtypes.h"
#include "numbers.h"
#include "walk.h"

namespace standin::device {
namespace {

bool holds(Comparison comparison, long double a, long double b)
{
    switch (comparison) {
    case Comparison::Less: return a < b;
    case Comparison::Greater: return a > b;
    case Comparison::Equal: return a == b;
    case Comparison::LessEqual: return a <= b;
    case Comparison::GreaterEqual: return a >= b;
    default: return a != b;
    }
}

bool bitAt(const uint8_t* bits, int64_t index)
{
    return (bits[index / 8] >> (index % 8) & 1U) != 0;
}

/// A 910B compares whole repeats: it drops the rest of a count, and ignores a mask.
Lanes comparedLanes(Lanes lanes, Element element, const Registers& registers)
{
    if (architecture() != 2201)
        return lanes;
    if (lanes.form == Lanes::Form::Count)
        lanes.low -= lanes.low % (repeatBytes * 8 / element.bits);
    else if (!registers.counterMode)
        lanes = {Lanes::Form::Leading, 128, 0, lanes.repeats};
    return lanes;
}

bool keptByPattern(int pattern, int64_t lane)
{
    if (pattern <= 2)
        return lane % 2 == pattern - 1;
    return pattern == 7 || lane % 4 == pattern - 3;
}

} // namespace

void compare(const Local* bits, const Operand& a, const Operand& b, Comparison comparison,
             const Lanes& lanes)
{
    Core& core = enter();
    requireComparable(a.element, comparison);
    const Lanes mask = core.registers.mask;
    const Walk walk(core, comparedLanes(lanes, a.element, core.registers), a.element.bits);
    if (lanes.form == Lanes::Form::Register)
        core.registers.mask = mask;
    const uint8_t* left = walk.reach(a, Access::Read);
    const uint8_t* right = walk.reach(b, Access::Read);
    uint8_t* result =
        bits != nullptr ? walk.reachPacked(*bits, 1, Access::Write) : core.registers.compared;
    if (left == nullptr || right == nullptr || result == nullptr)
        return;
    for (Piece piece{}; walk.advance(piece);) {
        const uint8_t* x = left + walk.offset(a, piece);
        const uint8_t* y = right + walk.offset(b, piece);
        // The result may lie where a source does.
        bool answers[Walk::maxLanes];
        for (int64_t lane = 0; lane < piece.count; ++lane)
            answers[lane] = holds(comparison, loadNumber(a.element, x, lane),
                                  loadNumber(b.element, y, b.scalar != nullptr ? 0 : lane));
        for (int64_t lane = 0; lane < piece.count; ++lane) {
            const int64_t index = (bits != nullptr ? piece.index : piece.lane) + lane;
            const unsigned bit = 1U << (index % 8);
            result[index / 8] = answers[lane] ? result[index / 8] | bit : result[index / 8] & ~bit;
        }
    }
}

void select(const Operand& target, const Local* bits, const Operand& a, const Operand& b,
            Selection selection, const Lanes& lanes)
{
    Core& core = enter();
    const bool sameBits = selection == Selection::SameBits;
    const Walk walk(core, lanes, target.element.bits);
    if (!sameBits && architecture() == 2201 && core.selectSite == none)
        core.selectSite = machine->site();
    const uint8_t* choices = core.registers.compared;
    if (bits != nullptr)
        choices = sameBits ? core.reach(*bits, walk.lanesPerRepeat() / 8, Access::Read)
                           : walk.reachPacked(*bits, 1, Access::Read);
    const uint8_t* left = walk.reach(a, Access::Read);
    const uint8_t* right = walk.reach(b, Access::Read);
    StaleLanes stale;
    if (bits != nullptr && !sameBits)
        stale.take(core, *bits, walk.solidLanes(target), 1);
    uint8_t* result = walk.reach(target, Access::Write);
    stale.give(core, target.tensor, walk.solidLanes(target), target.element.bits);
    requireMovable(target.element);
    if (choices == nullptr || left == nullptr || right == nullptr || result == nullptr)
        return;
    const int64_t size = target.element.bytes();
    for (Piece piece{}; walk.advance(piece);) {
        const uint8_t* x = left + walk.offset(a, piece);
        const uint8_t* y = right + walk.offset(b, piece);
        uint8_t chosen[repeatBytes];
        for (int64_t lane = 0; lane < piece.count; ++lane) {
            const bool takesLeft = bitAt(choices, (sameBits ? piece.lane : piece.index) + lane);
            const uint8_t* other = b.scalar != nullptr ? y : y + lane * size;
            const uint8_t* own = a.scalar != nullptr ? x : x + lane * size;
            std::memcpy(chosen + lane * size, takesLeft ? own : other, size);
        }
        std::memcpy(result + walk.offset(target, piece), chosen, piece.count * size);
    }
}

void moveCompareRegister(const Local& tensor, bool toTensor)
{
    constexpr int64_t bytes = 16;
    Core& core = enter();
    uint8_t* data = core.reach(tensor, bytes, toTensor ? Access::Write : Access::Read, bytes);
    if (data != nullptr && toTensor)
        std::memcpy(data, core.registers.compared, bytes);
    else if (data != nullptr)
        std::memcpy(core.registers.compared, data, bytes);
}

uint64_t compress(const Local& target, const Operand& source, const Operand* bits, int pattern,
                  int64_t lanesPerRepeat, int64_t repeats)
{
    Core& core = enter();
    if (lanesPerRepeat == 0 || repeats == 0)
        return 0;
    const int64_t size = source.element.bytes();
    const auto offset = [&](int64_t repeat, int64_t lane) {
        return (repeat * source.repeatStride + lane * size / blockBytes * source.blockStride)
            * blockBytes
            + lane * size % blockBytes;
    };
    const uint8_t* data = core.reach(source.tensor, offset(repeats - 1, lanesPerRepeat - 1) + size,
                                     Access::Read, blockBytes, size);
    core.trustBuffer(target);
    const int64_t bitsStride = bits != nullptr ? bits->repeatStride * blockBytes : 0;
    const uint8_t* choices = bits == nullptr
        ? nullptr
        : core.touch(bits->tensor, (repeats - 1) * bitsStride + (lanesPerRepeat + 7) / 8,
                     Access::Read, blockBytes, 1);
    machine->report.facts.sawData |= bits != nullptr;
    if ((bits != nullptr && choices == nullptr) || lanesPerRepeat > machine->arenaBytes())
        return 0;
    std::vector<uint8_t> kept;
    int64_t count = 0;
    for (int64_t repeat = 0; repeat < repeats; ++repeat) {
        for (int64_t lane = 0; lane < lanesPerRepeat; ++lane) {
            if (!(choices != nullptr ? bitAt(choices + repeat * bitsStride, lane)
                                     : keptByPattern(pattern, lane)))
                continue;
            ++count;
            if (data != nullptr)
                kept.insert(kept.end(), data + offset(repeat, lane),
                            data + offset(repeat, lane) + size);
        }
    }
    machine->spend(repeats * lanesPerRepeat / 64);
    if (uint8_t* result = core.reach(target, count * size, Access::Write))
        std::copy(kept.begin(), kept.end(), result);
    // The vendor's call waits for the count.
    core.pipes.order(Pipe::Vector, Pipe::Scalar);
    core.registers.compressed = count;
    return count;
}

int64_t compressedCount()
{
    return enter(Pipe::Scalar).registers.compressed;
}

} // namespace standin::device
