#include "../../runtime/operations.h"
#include "register_lanes.h"

namespace standin::device::reg {
namespace {

Predicate repeatedBits(const uint8_t* bits, int width)
{
    Predicate mask;
    for (int bit = 0; bit < registerBytes; ++bit)
        setBit(mask, bit, (bits[bit / width / 8] >> (bit / width % 8) & 1) != 0);
    return mask;
}

} // namespace

void setLanes(Predicate& target, int width, int64_t count, int step)
{
    enter();
    const int64_t end = std::min<int64_t>(count * width, registerBytes);
    target = {};
    if (step > 1) {
        for (int64_t bit = 0; bit < end; bit += int64_t{step} * width)
            setBit(target, bit, true);
        return;
    }
    const uint64_t firstBits = ~uint64_t{0} / ((uint64_t{1} << width) - 1);
    for (int64_t word = 0; word * 64 < end; ++word)
        target.words[word] = firstBits & ~uint64_t{0} >> std::max<int64_t>(word * 64 + 64 - end, 0);
}

void combineMasks(Operation operation, Predicate& target, const Predicate& a, const Predicate& b,
                  const Predicate& mask)
{
    enter();
    for (int word = 0; word < 4; ++word)
        target.words[word] =
            integerResult(operation, 0, a.words[word], b.words[word], false) & mask.words[word];
    target.holdsData = a.holdsData || b.holdsData || mask.holdsData;
}

void selectMasks(Predicate& target, const Predicate& a, const Predicate& b, const Predicate& mask)
{
    enter();
    for (int word = 0; word < 4; ++word)
        target.words[word] =
            (a.words[word] & mask.words[word]) | (b.words[word] & ~mask.words[word]);
    target.holdsData = a.holdsData || b.holdsData || mask.holdsData;
}

void packMask(Predicate& target, const Predicate& source, bool high, bool unpacks)
{
    enter();
    Predicate result{{}, source.holdsData};
    for (int64_t bit = 0; bit < registerBytes / 2; ++bit) {
        const int64_t packed = bit + (high ? registerBytes / 2 : 0);
        setBit(result, unpacks ? 2 * bit : packed, isSet(source, unpacks ? packed : 2 * bit));
    }
    target = result;
}

void interleaveMasks(Predicate& low, Predicate& high, const Predicate& a, const Predicate& b,
                     int width, bool undoes)
{
    enter();
    const Predicate sources[] = {a, b};
    Predicate results[2];
    for (int mixed = 0; mixed < 2 * registerBytes; ++mixed) {
        const int lane = mixed / width;
        const int apart = lane % 2 * registerBytes + lane / 2 * width + mixed % width;
        const int from = undoes ? mixed : apart;
        const int to = undoes ? apart : mixed;
        setBit(results[to / registerBytes], to % registerBytes,
               isSet(sources[from / registerBytes], from % registerBytes));
    }
    results[0].holdsData = results[1].holdsData = a.holdsData || b.holdsData;
    low = results[0];
    high = results[1];
}

void maskFromBits(Predicate& target, const Register& source, int offset, int width)
{
    enter();
    target = repeatedBits(source.bytes + offset, width);
    target.holdsData = source.holdsData;
}

void maskFromVectorMask(Predicate& target, int width)
{
    const Lanes& lanes = enter().registers.mask;
    if (lanes.form != Lanes::Form::Bits)
        return setLanes(target, width, static_cast<int64_t>(lanes.low), 1);
    const uint64_t words[4] = {lanes.low, lanes.high};
    target = repeatedBits(reinterpret_cast<const uint8_t*>(words), width);
}

void loadMask(Predicate& target, const void* address, int bytes)
{
    Core& core = enter();
    const Local tensor = localAt(core, address);
    // As with a register, the end of the load is often not used.
    const int64_t inside = std::clamp<int64_t>(tensor.bytes, 1, bytes);
    uint8_t bits[2 * blockBytes] = {};
    if (const uint8_t* data = core.reach(tensor, inside, Access::Read, std::min(bytes, 32), 1))
        std::memcpy(bits, data, bytes);
    target = repeatedBits(bits, bytes < blockBytes ? 2 : 1);
    if (bytes > blockBytes) {
        Predicate high = repeatedBits(bits + blockBytes, 1);
        interleaveMasks(target, high, target, high, 1, true);
    }
    target.holdsData = true;
}

void storeMask(void* address, const Predicate& source, int step)
{
    Core& core = enter();
    Predicate packed;
    for (int bit = 0; bit < registerBytes; bit += step)
        setBit(packed, bit / step, isSet(source, bit));
    const int64_t bytes = blockBytes / step;
    if (uint8_t* data = core.reach(localAt(core, address), bytes, Access::Write, bytes))
        std::memcpy(data, packed.words, bytes);
}

} // namespace standin::device::reg
