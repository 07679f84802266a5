#include "dtypes.h"
#include "numbers.h"
#include "walk.h"

#include <cmath>

namespace standin::device {
namespace {

/// It adds exactly and rounds once, where the device rounds at each level of a tree.
struct Accumulator
{
    void add(Reduction reduction, long double next, int64_t nextIndex)
    {
        const bool replaces = index < 0 || (std::isnan(next) && !std::isnan(value))
            || (reduction == Reduction::Max && next > value)
            || (reduction == Reduction::Min && next < value);
        if (replaces) {
            value = next;
            index = nextIndex;
        } else if (reduction == Reduction::Sum) {
            value += next;
        } else if (reduction == Reduction::Product) {
            value *= next;
        }
    }

    long double value = 0;
    /// Negative while it has had no element.
    int64_t index = -1;
};

int64_t resultBytes(Results results, Element element)
{
    if (results == Results::Index)
        return 4;
    return element.bytes() * (results == Results::Value ? 1 : 2);
}

void storeResult(Results results, Element element, uint8_t* bytes, const Accumulator& result)
{
    const auto indexBits = static_cast<uint16_t>(results == Results::Index ? 32 : element.bits);
    if (results != Results::Index)
        storeNumber(element, bytes, results == Results::IndexValue ? 1 : 0, result.value);
    if (results != Results::Value)
        storeInteger({Element::Kind::Unsigned, indexBits}, bytes,
                     results == Results::ValueIndex ? 1 : 0, result.index);
}

} // namespace

void reduce(Reduction reduction, Group group, Results results, const Operand& target,
            const Operand& source, const Lanes& lanes)
{
    Core& core = enter();
    const Walk walk(core, lanes, source.element.bits);
    const uint8_t* data = walk.reach(source, Access::Read);
    if (walk.repeats() == 0)
        return;
    results = reduction == Reduction::Sum ? Results::Value : results;
    const int64_t size = resultBytes(results, target.element);
    const int64_t width = group == Group::Pair ? 2
        : group == Group::Block                ? walk.lanesPerRepeat() / 8
                                               : walk.lanesPerRepeat();
    const int64_t perRepeat = walk.lanesPerRepeat() / width;
    const auto placeOf = [&](int64_t repeat, int64_t lane) {
        return group == Group::All ? 0 : repeat * target.repeatStride * perRepeat + lane / width;
    };
    const int64_t lastRepeat = walk.repeats() - 1;
    const Stale stale =
        core.staleIn(source.tensor, 0, source.element.bytesOf(walk.solidLanes(source)));
    uint8_t* result = core.reach(
        target.tensor, (placeOf(lastRepeat, walk.lanesOf(lastRepeat) - 1) + 1) * size,
        Access::Write, target.element.bytes(), target.repeatStride == 1 ? INT64_MAX : size);
    requireReal(source.element);
    if (group == Group::All) {
        // The vendor's call finishes on the scalar unit, and so waits for the vector unit.
        core.pipes.order(Pipe::Vector, Pipe::Scalar);
        if (stale.begin < stale.end)
            core.stale.add({target.tensor.address, target.tensor.address + size, stale.bufferSite});
    }
    if (data == nullptr || result == nullptr)
        return;

    // The target may lie where the source does, so it is written last.
    std::vector<Accumulator> sums(group == Group::All ? 1 : walk.repeats() * perRepeat);
    Accumulator all;
    for (Piece piece{}; walk.advance(piece);) {
        for (int64_t lane = piece.lane; lane < piece.lane + piece.count; ++lane) {
            const long double value =
                loadNumber(source.element, data + walk.offset(source, piece), lane - piece.lane);
            all.add(reduction, value, piece.index + lane - piece.lane);
            if (group != Group::All)
                sums[piece.repeat * perRepeat + lane / width].add(reduction, value, lane);
        }
    }
    if (group == Group::All)
        sums.front() = all;
    for (int64_t index = 0; index < static_cast<int64_t>(sums.size()); ++index) {
        if (sums[index].index >= 0)
            storeResult(results, target.element,
                        result + placeOf(index / perRepeat, index % perRepeat * width) * size,
                        sums[index]);
    }
    storeNumber(source.element, core.registers.accumulated, 0, all.value);
    core.registers.accumulatedIndex = all.index;
}

void reduceAxis(Reduction reduction, const Operand& target, const Operand& source, int64_t rows,
                int64_t columns, int64_t pitch, bool alongRows)
{
    Core& core = enter();
    if (rows == 0 || columns == 0)
        return;
    const Element element = source.element;
    const int64_t count = alongRows ? rows : columns;
    const uint8_t* data =
        core.reach(source.tensor, element.bytesOf((rows - 1) * pitch + columns), Access::Read);
    // A 950 stores the results of rows one by one.
    const bool singly = alongRows && machine->job.architecture == 3510;
    uint8_t* result = core.reach(target.tensor, element.bytesOf(count), Access::Write,
                                 singly ? element.bytes() : blockBytes);
    if (data == nullptr || result == nullptr)
        return;
    std::vector<Accumulator> sums(count);
    for (int64_t row = 0; row < rows; ++row) {
        for (int64_t column = 0; column < columns; ++column)
            sums[alongRows ? row : column].add(reduction,
                                               loadNumber(element, data, row * pitch + column), 0);
    }
    for (int64_t index = 0; index < count; ++index)
        storeNumber(element, result, index, sums[index].value);
}

void readAccumulator(void* value, int64_t bytes, bool index)
{
    const Registers& registers = enter().registers;
    machine->report.facts.sawData = true;
    if (index)
        std::memcpy(value, &registers.accumulatedIndex, bytes);
    else
        std::memcpy(value, registers.accumulated, bytes);
}

} // namespace standin::device
