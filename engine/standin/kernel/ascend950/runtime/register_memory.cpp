#include "register_lanes.h"

namespace standin::device::reg {
namespace {

constexpr int blocksInRegister = registerBytes / blockBytes;

/// What a load reads: `bytes` for a whole register, which must be aligned so.
struct Extent
{
    int64_t bytes;
    int64_t alignment;
};

Extent extentOf(Spread spread, int64_t unit, int64_t whole)
{
    switch (spread) {
    case Spread::Plain: return {whole, blockBytes};
    case Spread::Unaligned: return {whole, 1};
    case Spread::First: return {unit, unit};
    case Spread::EveryOther: return {2 * whole, blockBytes};
    case Spread::Quadrupled: return {whole / 4, blockBytes};
    case Spread::ToBlocks: return {blocksInRegister * unit, blocksInRegister * unit};
    default: return {whole / 2, blockBytes};
    }
}

/// The unit of the UB that a unit of the register gets, or none for zeros.
int64_t sourceUnit(Spread spread, int64_t index, int64_t unit)
{
    switch (spread) {
    case Spread::First: return 0;
    case Spread::Twice: return index / 2;
    case Spread::EveryOther: return 2 * index;
    case Spread::Doubled: return index % 2 == 0 ? index / 2 : none;
    case Spread::Quadrupled: return index % 4 == 0 ? index / 4 : none;
    default: return index * unit / blockBytes;
    }
}

/// Checks what lies within the buffer. The target remembers the rest.
const uint8_t* reachForLoad(Core& core, const Vector& target, const void* address, Extent extent)
{
    const Local tensor = localAt(core, address);
    const int64_t inside = std::clamp<int64_t>(tensor.bytes, 0, extent.bytes);
    Overrun overrun;
    if (tensor.slot == none)
        machine->note({Fault::UnsetLocal});
    else if (inside < extent.bytes)
        overrun = {static_cast<int32_t>(inside * registerBytes / extent.bytes),
                   machine->site(),
                   {tensor.address, extent.bytes, tensor.slot}};
    for (int index = 0; index < target.count; ++index) {
        target.registers[index].holdsData = true;
        target.registers[index].overrun = overrun;
        target.registers[index].stale = {};
    }
    // Only the first lane is sure to be used, and so to need the other pipes' work.
    core.touch(tensor, inside, Access::Read, extent.alignment, 1);
    const bool exists = tensor.slot != none && tensor.address >= 0
        && tensor.address + extent.bytes <= machine->arenaBytes();
    return exists && machine->job.computesValues ? core.ub + tensor.address : nullptr;
}

/// The bytes of a register that a load fills from stale ones.
StaleSpan staleOfLoad(const Core& core, const Local& tensor, Spread spread, int64_t bytes)
{
    const Stale run = core.staleIn(tensor, 0, bytes);
    if (run.begin == run.end || spread == Spread::EveryOther || spread == Spread::ToBlocks)
        return {};
    return {static_cast<int16_t>(run.begin * registerBytes / bytes),
            static_cast<int16_t>(run.end * registerBytes / bytes), run.bufferSite};
}

/// After a store of the low `kept` bytes of each `unit`.
void giveStale(Core& core, const Local& tensor, const StaleSpan& stale, int64_t unit, int64_t kept)
{
    if (stale.empty() || tensor.slot == none)
        return;
    const int64_t begin = tensor.address + (stale.begin + unit - 1) / unit * kept;
    const int64_t end = tensor.address + (stale.end + unit - 1) / unit * kept;
    core.stale.remove(begin, end);
    core.stale.add({begin, end, stale.bufferSite});
}

void spreadOut(const Vector& target, const uint8_t* data, Spread spread, int64_t unit)
{
    Flat result = Flat::shaped(target);
    const int64_t bytes = int64_t{target.count} * registerBytes;
    if (spread <= Spread::Unaligned)
        std::memcpy(result.bytes, data, bytes);
    for (int64_t index = 0; spread > Spread::Unaligned && index < bytes / unit; ++index) {
        if (const int64_t from = sourceUnit(spread, index, unit); from != none)
            std::memcpy(result.bytes + index * unit, data + from * unit, unit);
    }
    result.saveTo(target);
}

/// Whether an instruction's places in the UB are known. Those that the data chose are known only
/// in a run with values.
bool knowsPlaces(const Origin& origin)
{
    machine->report.facts.sawData |= origin.holdsData();
    return origin.hasValues();
}

Predicate blockOf(const Predicate& mask, int64_t block)
{
    return {{mask.words[block / 2] >> (block % 2 * 32) & 0xFFFFFFFFU}};
}

/// Stores the low `kept` bytes of the units that a mask picks, which are `width` bits apart in it.
void storeUnits(Core& core, const Local& tensor, const uint8_t* units, int64_t unit, int64_t kept,
                const Predicate& mask, int width)
{
    const Span span(mask, width);
    const int64_t skipped = span.begin * kept / blockBytes * blockBytes;
    uint8_t* data = core.reach(movedBy(tensor, skipped), span.end * kept - skipped, Access::Write,
                               blockBytes, kept);
    for (int64_t index = span.begin; data != nullptr && index < span.end; ++index) {
        if (isSet(mask, index * width))
            std::memcpy(data + index * kept - skipped, units + index * unit, kept);
    }
}

template <class OffsetOf>
void loadEachBlock(Core& core, const Vector& target, const void* address, const Predicate& mask,
                   const Origin& places, OffsetOf offsetOf)
{
    Register& result = *target.registers;
    const Local tensor = localAt(core, address);
    result = {{}, true, {}};
    for (int64_t block = 0; knowsPlaces(places) && block < blocksInRegister; ++block) {
        if (blockOf(mask, block).words[0] == 0)
            continue;
        if (const uint8_t* data =
                core.reach(movedBy(tensor, offsetOf(block)), blockBytes, Access::Read))
            std::memcpy(result.bytes + block * blockBytes, data, blockBytes);
    }
}

/// Calls `use` with each picked lane and the element that its index names.
template <class Use>
void visitIndexed(Core& core, const void* address, int64_t unit, const Flat& data,
                  const Vector& indices, const Predicate& mask, Access access, Use use)
{
    const Local tensor = localAt(core, address);
    const Flat places(indices);
    // An index has at least 16 bits, so of bytes only every second lane has one.
    const int step = data.size == 1 ? 2 : 1;
    const Span span(mask, data.width * step);
    for (int64_t index = span.begin; index < std::min(span.end, places.lanes); ++index) {
        if (!data.isPicked(mask, index * step))
            continue;
        const auto offset = static_cast<int32_t>(places.word(index) * unit);
        if (uint8_t* element = core.reach(movedBy(tensor, offset), unit, access, 1))
            use(index * step, element);
    }
    machine->spend(span.end / 8);
}

} // namespace

void load(const Vector& target, const void* address, Spread spread, int unit)
{
    const Extent extent = extentOf(spread, unit, int64_t{target.count} * registerBytes);
    Core& core = enter();
    if (const uint8_t* data = reachForLoad(core, target, address, extent))
        spreadOut(target, data, spread, unit);
    if (target.count == 1 && !core.stale.empty())
        target.registers->stale = staleOfLoad(core, localAt(core, address), spread, extent.bytes);
}

void loadPair(Register& even, Register& odd, const void* address, int unit)
{
    const Vector first{&even, {}};
    const uint8_t* data =
        reachForLoad(enter(), first, address, extentOf(Spread::EveryOther, unit, registerBytes));
    odd = even;
    if (data == nullptr)
        return;
    spreadOut(first, data, Spread::EveryOther, unit);
    spreadOut({&odd, {}}, data + unit, Spread::EveryOther, unit);
}

void loadBlocks(const Vector& target, const void* address, int64_t stride, const Predicate& mask)
{
    loadEachBlock(enter(), target, address, mask, Origin({}, &mask),
                  [&](int64_t block) { return block * stride * blockBytes; });
}

void gatherBlocks(const Vector& target, const void* address, const Vector& offsets,
                  const Predicate& mask)
{
    const Flat places(offsets);
    loadEachBlock(enter(), target, address, mask, Origin({&offsets}, &mask),
                  [&](int64_t block) { return static_cast<int64_t>(places.word(block)); });
}

void gather(const Vector& target, const void* address, int unit, const Vector& indices,
            const Predicate& mask)
{
    Core& core = enter();
    Flat result = Flat::shaped(target);
    if (knowsPlaces(Origin({&indices}, &mask)))
        visitIndexed(core, address, unit, result, indices, mask, Access::Read,
                     [&](int64_t lane, const uint8_t* element) {
                         std::memcpy(result.lane(lane), element, std::min(unit, result.size));
                     });
    std::fill_n(target.registers, target.count, Register{{}, true, {}});
    result.saveTo(target);
}

void scatter(void* address, const Vector& source, const Vector& indices, const Predicate& mask)
{
    Core& core = enter();
    if (!knowsPlaces(Origin({&indices}, &mask)))
        return;
    const Flat data(source);
    useLanes(core, source, Span(mask, data.width).end * data.width);
    visitIndexed(
        core, address, data.size, data, indices, mask, Access::Write,
        [&](int64_t lane, uint8_t* element) { std::memcpy(element, data.lane(lane), data.size); });
}

void store(void* address, const Vector& source, int unit, int kept, const Predicate& mask)
{
    Core& core = enter();
    if (!knowsPlaces(Origin({}, &mask)))
        return;
    const int width = std::max(unit / source.count, 1);
    useLanes(core, source, Span(mask, width).end * width);
    const Local tensor = localAt(core, address);
    if (source.count == 1)
        storeUnits(core, tensor, source.registers->bytes, unit, kept, mask, width);
    else
        storeUnits(core, tensor, Flat(source).bytes, unit, kept, mask, width);
    giveStale(core, tensor, staleUnder(source, mask), unit, kept);
}

void storeBlocks(void* address, const Vector& source, int64_t stride, const Predicate& mask)
{
    Core& core = enter();
    const Local tensor = localAt(core, address);
    const auto size = static_cast<int>(source.element.bytesOf(1));
    for (int64_t block = 0; knowsPlaces(Origin({}, &mask)) && block < blocksInRegister; ++block)
        storeUnits(core, movedBy(tensor, block * stride * blockBytes),
                   source.registers->bytes + block * blockBytes, size, size, blockOf(mask, block),
                   size);
}

void storeLeading(void* address, const Vector& source, int64_t bytes, int alignment)
{
    Core& core = enter();
    bytes = std::min(bytes, int64_t{source.count} * registerBytes);
    useLanes(core, source, static_cast<int>(bytes / source.count));
    const Local tensor = localAt(core, address);
    if (uint8_t* data = core.reach(tensor, bytes, Access::Write, alignment))
        std::memcpy(data, Flat(source).bytes, bytes);
    StaleSpan stale = source.count == 1 ? source.registers->stale : StaleSpan();
    stale.end = static_cast<int16_t>(std::min<int64_t>(stale.end, bytes));
    giveStale(core, tensor, stale, 1, 1);
}

void storePair(void* address, const Register& even, const Register& odd, int unit)
{
    Core& core = enter();
    constexpr int64_t bytes = int64_t{2} * registerBytes;
    uint8_t* data = core.reach(localAt(core, address), bytes, Access::Write);
    for (int64_t index = 0; data != nullptr && index < bytes / unit; ++index)
        std::memcpy(data + index * unit, (index % 2 == 0 ? even : odd).bytes + index / 2 * unit,
                    unit);
}

void storeSqueezed(void* address, const Vector& source, bool advances)
{
    Core& core = enter();
    Registers& registers = core.registers;
    const Local tensor = movedBy(localAt(core, address), registers.squeezedBytes);
    if (uint8_t* data = core.reach(tensor, registers.lastSqueezedBytes, Access::Write, 1))
        std::memcpy(data, Flat(source).bytes, registers.lastSqueezedBytes);
    registers.squeezedBytes += advances ? registers.lastSqueezedBytes : 0;
}

int64_t& squeezedBytes()
{
    return enter().registers.squeezedBytes;
}

void squeeze(const Vector& target, const Vector& source, const Predicate& mask, bool counts)
{
    Core& core = enter();
    const Flat data(source);
    Flat result = Flat::shaped(target);
    int64_t kept = 0;
    const bool knowsLanes = !counts || knowsPlaces(Origin({}, &mask));
    for (int lane = 0; knowsLanes && lane < data.lanes; ++lane) {
        if (data.isPicked(mask, lane))
            result.setWord(kept++, data.word(lane));
    }
    if (counts)
        core.registers.lastSqueezedBytes = kept * data.size;
    Origin({&source}, &mask).shuffled().passTo(target);
    result.saveTo(target);
}

} // namespace standin::device::reg
