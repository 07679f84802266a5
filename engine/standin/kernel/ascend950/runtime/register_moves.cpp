#include "../../runtime/numbers.h"
#include "register_lanes.h"

namespace standin::device::reg {

void move(const Vector& target, const Vector& source, const Predicate& mask, Others others)
{
    enter();
    Origin origin({&source, others == Others::Kept ? &target : nullptr}, &mask);
    if (origin.following(source, mask).passTo(target))
        Flat(source, target).saveTo(target, mask, others);
}

void spreadLane(const Vector& target, const Vector& source, bool last, const Predicate& mask,
                Others others)
{
    enter();
    Origin origin({&source, others == Others::Kept ? &target : nullptr}, &mask);
    if (!origin.shuffled().passTo(target))
        return;
    const Flat data(source);
    const Vector filled{nullptr, source.element, 1, {}, data.lane(last ? data.lanes - 1 : 0)};
    Flat(filled, target).saveTo(target, mask, others);
}

void select(const Vector& target, const Vector& a, const Vector& b, const Predicate& mask)
{
    enter();
    // Kernels select to be rid of the lanes that they should not have loaded.
    if (!Origin({&a, &b}, &mask).shuffled().passTo(target))
        return;
    const Flat picked(a);
    Flat result(b);
    for (int lane = 0; lane < result.lanes; ++lane) {
        if (result.isPicked(mask, lane))
            result.setWord(lane, picked.word(lane));
    }
    result.saveTo(target);
}

void countFrom(const Vector& target, const void* first, bool descends)
{
    enter();
    Origin({}).passTo(target);
    const Element element = target.element;
    const auto* start = static_cast<const uint8_t*>(first);
    Flat result = Flat::shaped(target);
    for (int lane = 0; lane < result.lanes; ++lane) {
        const int step = descends ? result.lanes - 1 - lane : lane;
        if (element.isReal())
            storeNumber(element, result.bytes, lane, loadNumber(element, start) + step);
        else
            result.setWord(lane, static_cast<uint64_t>(loadInteger(element, start, 0)) + step);
    }
    result.saveTo(target);
}

void interleave(const Vector& low, const Vector& high, const Vector& a, const Vector& b,
                bool undoes)
{
    enter();
    const Origin origin = Origin({&a, &b}).shuffled();
    origin.passTo(low);
    if (!origin.passTo(high))
        return;
    const Flat sources[] = {Flat(a), Flat(b)};
    Flat results[] = {Flat::shaped(low), Flat::shaped(high)};
    const int lanes = sources[0].lanes;
    for (int mixed = 0; mixed < 2 * lanes; ++mixed) {
        const int apart = mixed % 2 * lanes + mixed / 2;
        const int from = undoes ? mixed : apart;
        const int to = undoes ? apart : mixed;
        results[to / lanes].setWord(to % lanes, sources[from / lanes].word(from % lanes));
    }
    results[0].saveTo(low);
    results[1].saveTo(high);
}

void repack(const Vector& target, const Vector& source, bool high)
{
    enter();
    if (!Origin({&source}).shuffled().passTo(target))
        return;
    const Flat data(source);
    Flat result = Flat::shaped(target);
    const int lanes = std::min(data.lanes, result.lanes);
    const int from = high ? data.lanes - lanes : 0;
    const int to = high ? result.lanes - lanes : 0;
    for (int lane = 0; lane < lanes; ++lane)
        result.setWord(to + lane, loadInteger(source.element, data.bytes, from + lane));
    result.saveTo(target);
}

void permute(const Vector& target, const Vector& source, const Vector& indices)
{
    enter();
    if (!Origin({&source, &indices}).shuffled().passTo(target))
        return;
    const Flat data(source);
    const Flat places(indices);
    Flat result = Flat::shaped(target);
    for (int lane = 0; lane < std::min(result.lanes, places.lanes); ++lane)
        result.setWord(lane, data.word(static_cast<int64_t>(places.word(lane) % data.lanes)));
    result.saveTo(target);
}

void countBefore(const Vector& target, const Predicate& mask)
{
    enter();
    if (!Origin({}, &mask).passTo(target))
        return;
    Flat result = Flat::shaped(target);
    for (int lane = 1; lane < result.lanes; ++lane)
        result.setWord(lane, result.word(lane - 1) + (result.isPicked(mask, lane - 1) ? 1 : 0));
    result.saveTo(target);
}

} // namespace standin::device::reg
