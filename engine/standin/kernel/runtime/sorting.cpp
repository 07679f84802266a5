#include "machine.h"
#include "numbers.h"

#include <cmath>

namespace standin::device {
namespace {

constexpr int64_t recordBytes = 8;

/// A score that is not a number counts as the highest.
bool outranks(Element element, const void* left, const void* right)
{
    const long double a = loadNumber(element, static_cast<const uint8_t*>(left));
    const long double b = loadNumber(element, static_cast<const uint8_t*>(right));
    return a > b || (std::isnan(a) && !std::isnan(b));
}

/// The list whose next record comes first; negative where the merge ends.
int nextList(const Merge& merge, const uint8_t* const (&lists)[4], const int64_t (&taken)[4])
{
    int best = -1;
    for (int list = 0; list < 4; ++list) {
        if (taken[list] == merge.lengths[list]) {
            if (merge.stopsWhenOneEnds && taken[list] > 0)
                return -1;
        } else if (best < 0
                   || outranks(merge.element, lists[list] + taken[list] * recordBytes,
                               lists[best] + taken[best] * recordBytes)) {
            best = list;
        }
    }
    return best;
}

void mergeOnce(Core& core, const Local& target, const Merge& merge, int64_t offset, int64_t total)
{
    const uint8_t* lists[4] = {};
    bool hasValues = true;
    for (int list = 0; list < 4; ++list) {
        lists[list] = core.reach(movedBy(merge.sources[list], offset),
                                 merge.lengths[list] * recordBytes, Access::Read, recordBytes);
        hasValues = hasValues && (lists[list] != nullptr || merge.lengths[list] == 0);
        core.registers.merged[list] = static_cast<uint16_t>(merge.lengths[list]);
    }
    uint8_t* result = core.reach(movedBy(target, offset), total * recordBytes, Access::Write);
    if (result == nullptr || !hasValues)
        return;
    int64_t taken[4] = {};
    for (int list = 0; (list = nextList(merge, lists, taken)) >= 0; result += recordBytes)
        std::memmove(result, lists[list] + taken[list]++ * recordBytes, recordBytes);
    std::copy(taken, taken + 4, core.registers.merged);
}

} // namespace

void sortRecords(const Local& target, const Operand& scores, const Local& indices, int64_t runs,
                 int64_t runLength)
{
    Core& core = enter();
    const int64_t count = runs * runLength;
    const int64_t size = scores.element.bytes();
    const uint8_t* values = core.reach(scores.tensor, count * size, Access::Read);
    const uint8_t* numbers = core.reach(indices, count * 4, Access::Read);
    uint8_t* result = core.reach(target, count * recordBytes, Access::Write);
    if (values == nullptr || numbers == nullptr || result == nullptr)
        return;
    std::vector<uint64_t> records;
    for (int64_t index = 0; index < count; ++index) {
        uint32_t halves[2] = {};
        std::memcpy(&halves[0], values + index * size, size);
        std::memcpy(&halves[1], numbers + index * 4, 4);
        const uint64_t record = halves[0] | uint64_t{halves[1]} << 32U;
        // After those with an equal score, as the device keeps their order.
        records.insert(std::upper_bound(records.begin() + index / runLength * runLength,
                                        records.end(), record,
                                        [&](const uint64_t& left, const uint64_t& right) {
                                            return outranks(scores.element, &left, &right);
                                        }),
                       record);
    }
    std::memcpy(result, records.data(), count * recordBytes);
}

void splitRecords(const Operand& scores, const Local& indices, const Local& records, int64_t count)
{
    Core& core = enter();
    const int64_t size = scores.element.bytes();
    const uint8_t* data = core.reach(records, count * recordBytes, Access::Read);
    uint8_t* values = core.reach(scores.tensor, count * size, Access::Write);
    uint8_t* numbers = core.reach(indices, count * 4, Access::Write);
    if (data == nullptr || values == nullptr || numbers == nullptr)
        return;
    for (int64_t index = 0; index < count; ++index) {
        std::memmove(values + index * size, data + index * recordBytes, size);
        std::memmove(numbers + index * 4, data + index * recordBytes + 4, 4);
    }
}

void mergeRecords(const Local& target, const Merge& merge)
{
    Core& core = enter();
    const int64_t total = merge.lengths[0] + merge.lengths[1] + merge.lengths[2] + merge.lengths[3];
    for (int64_t repeat = 0; repeat < merge.repeats; ++repeat)
        mergeOnce(core, target, merge, repeat * total * recordBytes, total);
}

uint16_t mergedCount(int list)
{
    machine->report.facts.sawData = true;
    return enter().registers.merged[list];
}

} // namespace standin::device
