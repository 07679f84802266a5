#include "../../runtime/numbers.h"
#include "../../runtime/operations.h"
#include "register_lanes.h"

namespace standin::device::reg {
namespace {

using Floats = std::array<float, registerBytes>;

/// The operands of an instruction that works lane by lane.
struct Operands
{
    Operands(const Vector& target, const Vector& a, const Vector& b)
        : result(target)
        , left(a, target)
        , right(b, target)
    {
    }

    Flat result;
    const Flat left;
    const Flat right;
};

void requireNumbers(const Vector& vector)
{
    if (vector.element.kind == Element::Kind::Opaque)
        machine->stopFor(Fault::Missing, "arithmetic on registers of this dtype");
}

void computeReals(Operation operation, Element element, Operands& data)
{
    const int count = data.result.lanes;
    Floats rooms[4];
    const float* old = loadFloats(element, data.result.bytes, count, rooms[0].data());
    const float* a = loadFloats(element, data.left.bytes, count, rooms[1].data());
    const float* b = loadFloats(element, data.right.bytes, count, rooms[2].data());
    for (int lane = 0; lane < count; ++lane) {
        // These two round only once on the device, and its library's math relies on that.
        rooms[3][lane] = operation >= Operation::AddProduct
            ? static_cast<float>(realResult<double>(operation, old[lane], a[lane], b[lane]))
            : realResult(operation, old[lane], a[lane], b[lane]);
    }
    storeFloats(element, data.result.bytes, count, rooms[3].data());
}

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

struct Reduced
{
    long double value = 0;
    int index = 0;
};

Reduced reduceLanes(Reduction reduction, Element element, const Flat& data, int begin, int end,
                    const Predicate& mask)
{
    const long double sign = reduction == Reduction::Max ? 1 : -1;
    Reduced result{reduction == Reduction::Sum ? 0 : -sign * HUGE_VALL};
    for (int lane = begin; lane < end; ++lane) {
        if (!data.isPicked(mask, lane))
            continue;
        const long double value = loadNumber(element, data.bytes, lane);
        if (reduction == Reduction::Sum)
            result.value += value;
        else if (!std::isnan(result.value) && !(sign * value <= sign * result.value))
            result = {value, lane};
    }
    return result;
}

} // namespace

void compute(Operation operation, const Vector& target, const Vector& a, const Vector& b,
             const Predicate& mask, Others others)
{
    enter();
    if (!isBitwise(operation))
        requireNumbers(a);
    const bool readsTarget = others == Others::Kept || operation >= Operation::AddProduct;
    Origin origin({&a, &b, readsTarget ? &target : nullptr}, &mask);
    if (!mayClear(operation, a.element))
        origin.following(a, mask).following(b, mask);
    if (!origin.passTo(target))
        return;
    Operands data(target, a, b);
    const Element element = a.element;
    if (element.isReal() && !isBitwise(operation) && element.bits <= 32) {
        computeReals(operation, element, data);
    } else {
        for (int lane = 0; lane < data.result.lanes; ++lane)
            computeLane(operation, element, data.result.bytes, lane, element, data.left.lane(lane),
                        data.right.lane(lane));
    }
    data.result.saveTo(target, mask, others);
}

void evaluate(double (*function)(double, double), const Vector& target, const Vector& a,
              const Vector& b, const Predicate& mask, Others others)
{
    enter();
    requireNumbers(a);
    Origin origin({&a, &b, others == Others::Kept ? &target : nullptr}, &mask);
    if (!origin.following(a, mask).following(b, mask).passTo(target))
        return;
    Operands data(target, a, b);
    const Span span(mask, data.result.width);
    for (int lane = span.begin; lane < span.end; ++lane)
        storeNumber(target.element, data.result.bytes, lane,
                    function(static_cast<double>(loadNumber(a.element, data.left.bytes, lane)),
                             static_cast<double>(loadNumber(b.element, data.right.bytes, lane))));
    data.result.saveTo(target, mask, others);
}

void addWithCarry(Predicate& carry, const Vector& target, const Vector& a, const Vector& b,
                  const Predicate& carried, bool subtracts, const Predicate& mask)
{
    enter();
    Predicate both = mask;
    both.holdsData |= carried.holdsData;
    const Origin origin({&a, &b}, &both);
    Predicate out{{}, origin.holdsData()};
    if (origin.passTo(target)) {
        Operands data(target, a, b);
        for (int lane = 0; lane < data.result.lanes; ++lane) {
            const uint64_t sum = data.left.word(lane)
                + (data.right.word(lane) ^ (subtracts ? 0xFFFFFFFFU : 0))
                + (data.result.isPicked(carried, lane) ? 1 : 0);
            data.result.setWord(lane, sum);
            setBit(out, int64_t{lane} * data.result.width,
                   sum >> 32U != 0 && data.result.isPicked(mask, lane));
        }
        data.result.saveTo(target, mask, Others::Zero);
    }
    carry = out;
}

void multiplyWide(const Vector& low, const Vector& high, const Vector& a, const Vector& b,
                  const Predicate& mask)
{
    enter();
    const Origin origin({&a, &b}, &mask);
    origin.passTo(low);
    if (!origin.passTo(high))
        return;
    Operands data(low, a, b);
    Flat upper = Flat::shaped(high);
    for (int lane = 0; lane < upper.lanes; ++lane) {
        const uint64_t product =
            static_cast<uint64_t>(loadInteger(a.element, data.left.bytes, lane))
            * loadInteger(b.element, data.right.bytes, lane);
        data.result.setWord(lane, product);
        upper.setWord(lane, product >> 32U);
    }
    data.result.saveTo(low, mask, Others::Zero);
    upper.saveTo(high, mask, Others::Zero);
}

void compare(Predicate& target, const Vector& a, const Vector& b, Comparison comparison,
             const Predicate& mask)
{
    enter();
    const Origin origin({&a, &b}, &mask);
    Predicate result{{}, origin.holdsData()};
    if (origin.hasValues()) {
        const Flat left(a);
        const Flat right(b, a);
        for (int lane = 0; lane < left.lanes; ++lane)
            setBit(result, int64_t{lane} * left.width,
                   left.isPicked(mask, lane)
                       && holds(comparison, loadNumber(a.element, left.bytes, lane),
                                loadNumber(b.element, right.bytes, lane)));
    }
    target = result;
}

void reduce(Reduction reduction, Group group, const Vector& target, const Vector& source,
            const Predicate& mask)
{
    Core& core = enter();
    requireNumbers(source);
    if (group == Group::All && !mask.holdsData)
        useLanes(core, source, Span(mask, 1).end);
    Origin origin({&source}, &mask);
    if (const StaleSpan stale = staleUnder(source, mask); group == Group::All && !stale.empty())
        origin.withStale({0, static_cast<int16_t>(target.element.bytesOf(1)), stale.bufferSite});
    if (!origin.shuffled().passTo(target))
        return;
    const Flat data(source);
    Flat result = Flat::shaped(target);
    const int size = group == Group::Pair ? 2 : group == Group::Block ? 32 / data.size : data.lanes;
    for (int begin = 0; begin < data.lanes; begin += size) {
        const Reduced reduced =
            reduceLanes(reduction, source.element, data, begin, begin + size, mask);
        if (reduction == Reduction::Sum && !target.element.isReal())
            result.setWord(begin / size, static_cast<__int128_t>(reduced.value));
        else
            storeNumber(target.element, result.bytes, begin / size, reduced.value);
        if (group == Group::All && reduction != Reduction::Sum)
            result.setWord(1, reduced.index);
    }
    result.saveTo(target);
}

void countBytes(const Vector& target, const Vector& source, int first, bool cumulative,
                const Predicate& mask)
{
    enter();
    if (!Origin({&target, &source}, &mask).shuffled().passTo(target))
        return;
    int counts[registerBytes] = {};
    for (int lane = 0; lane < registerBytes; ++lane)
        counts[source.registers->bytes[lane]] += isSet(mask, lane) ? 1 : 0;
    for (int value = 1; cumulative && value < registerBytes; ++value)
        counts[value] += counts[value - 1];
    Flat result(target);
    for (int lane = 0; lane < result.lanes; ++lane)
        result.setWord(lane, result.word(lane) + counts[first + lane]);
    result.saveTo(target);
}

} // namespace standin::device::reg
