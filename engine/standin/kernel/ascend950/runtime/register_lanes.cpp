#include "register_lanes.h"

#include "../../runtime/numbers.h"

namespace standin::device::reg {

Span::Span(const Predicate& mask, int width)
{
    const uint64_t firstBits = ~uint64_t{0} / ((uint64_t{1} << width) - 1);
    for (int word = 0; word < 4; ++word) {
        const uint64_t bits = mask.words[word] & firstBits;
        if (bits == 0)
            continue;
        begin = end == 0 ? (word * 64 + __builtin_ctzll(bits)) / width : begin;
        end = (word * 64 + 63 - __builtin_clzll(bits)) / width + 1;
    }
}

Flat::Flat(const Vector& vector, int registers)
    : size(static_cast<int>(vector.element.bytesOf(1)))
    , lanes(registers * registerBytes / size)
    , width(size / registers)
{
}

Flat::Flat(const Vector& vector)
    : Flat(vector, vector)
{
}

Flat::Flat(const Vector& vector, const Vector& other)
    : Flat(vector, vector.scalar != nullptr ? other.count : vector.count)
{
    if (vector.scalar != nullptr) {
        std::memcpy(bytes, vector.scalar, size);
        for (int done = 1; done < lanes; done *= 2)
            std::memcpy(lane(done), bytes, lane(done) - bytes);
    } else if (vector.count == 1) {
        std::memcpy(bytes, vector.registers->bytes, registerBytes);
    } else {
        for (int64_t half = 0; half < int64_t{2} * lanes; ++half)
            std::memcpy(bytes + half * width, vector.registers[half % 2].bytes + half / 2 * width,
                        width);
    }
}

uint64_t Flat::word(int64_t index) const
{
    return loadInteger({Element::Kind::Unsigned, static_cast<uint16_t>(8 * size)}, bytes, index);
}

void Flat::setWord(int64_t index, uint64_t word)
{
    storeInteger({Element::Kind::Unsigned, static_cast<uint16_t>(8 * size)}, bytes, index,
                 static_cast<int64_t>(word));
}

void Flat::saveTo(const Vector& target) const
{
    if (target.count == 1) {
        std::memcpy(target.registers->bytes, bytes, registerBytes);
        return;
    }
    for (int64_t half = 0; half < int64_t{2} * lanes; ++half)
        std::memcpy(target.registers[half % 2].bytes + half / 2 * width, bytes + half * width,
                    width);
}

void Flat::saveTo(const Vector& target, const Predicate& mask, Others others)
{
    const Predicate left{{~mask.words[0], ~mask.words[1], ~mask.words[2], ~mask.words[3]}};
    if (const Span span(left, width); span.end > 0) {
        const Flat old = others == Others::Kept ? Flat(target) : shaped(target);
        for (int index = span.begin; index < span.end; ++index) {
            if (isPicked(left, index))
                setWord(index, old.word(index));
        }
    }
    saveTo(target);
}

Origin::Origin(std::initializer_list<const Vector*> sources, const Predicate* mask)
    : m_holdsData(mask != nullptr && mask->holdsData)
{
    for (const Vector* source : sources) {
        if (source == nullptr || source->scalar != nullptr)
            continue;
        const Register& first = *source->registers;
        m_holdsData |= first.holdsData || source->registers[source->count - 1].holdsData;
        if (first.overrun.from < m_overrun.from)
            m_overrun = first.overrun;
    }
    if (mask != nullptr && m_overrun.from < registerBytes
        && (mask->holdsData || Span(*mask, 1).end <= m_overrun.from))
        m_overrun = {};
}

StaleSpan staleUnder(const Vector& source, const Predicate& mask)
{
    if (source.scalar != nullptr || source.count != 1 || source.registers->stale.empty()
        || mask.holdsData)
        return {};
    // Every fourth byte begins a lane, whatever the width that the mask was made for.
    constexpr int step = 4;
    StaleSpan stale = source.registers->stale;
    stale.begin = static_cast<int16_t>(roundedUp(stale.begin, step));
    int picked = stale.begin;
    while (picked < stale.end && isSet(mask, picked))
        picked += step;
    const int last = Span(mask, 1).end - 1;
    stale.end = static_cast<int16_t>(
        std::min<int64_t>({stale.end, picked, roundedUp(last + 1, source.element.bytesOf(1))}));
    return stale;
}

Origin& Origin::following(const Vector& source, const Predicate& mask)
{
    if (m_stale.empty())
        m_stale = staleUnder(source, mask);
    return *this;
}

bool Origin::passTo(const Vector& target) const
{
    for (int index = 0; index < target.count; ++index) {
        target.registers[index].holdsData = m_holdsData;
        target.registers[index].overrun = m_overrun;
        target.registers[index].stale = m_stale;
    }
    return hasValues();
}

void useLanes(Core& core, const Vector& source, int end)
{
    const Overrun& overrun = source.registers->overrun;
    if (end <= overrun.from)
        return;
    const Slot& slot = core.slots[overrun.tensor.slot];
    const int64_t begin = overrun.tensor.address - slot.begin;
    machine->note({Fault::ReadPastBuffer, none, begin,
                   begin + (overrun.tensor.bytes * end + registerBytes - 1) / registerBytes,
                   slot.end - slot.begin, 0, overrun.site, core.siteOf(overrun.tensor)});
}

} // namespace standin::device::reg
