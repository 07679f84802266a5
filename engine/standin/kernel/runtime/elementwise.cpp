#include "dtypes.h"
#include "operations.h"
#include "walk.h"

#include <cmath>

namespace standin::device {
namespace {

/// Which operands' stale lanes make the target's stale.
enum class Flow : uint8_t { None, Sources, SourcesAndTarget };

/// The operands of an instruction with two sources, once checked.
struct Sources
{
    Sources(Core& core, const Operand& target, const Operand& a, const Operand& b,
            const Lanes& lanes, Flow flow = Flow::Sources)
        : walk(core, lanes, std::max(target.element.bits, a.element.bits))
    {
        core.pipes.markPlain();
        left = walk.reach(a, Access::Read);
        right = &b == &a ? left : walk.reach(b, Access::Read);
        StaleLanes stale;
        for (const Operand* source : {&a, &b, &target}) {
            if (flow > (source == &target ? Flow::Sources : Flow::None) && !core.stale.empty())
                stale.take(core, source->tensor, walk.solidLanes(*source), source->element.bits);
        }
        result = walk.reach(target, Access::Write);
        stale.give(core, target.tensor, walk.solidLanes(target), target.element.bits);
    }

    bool haveValues() const { return left != nullptr && right != nullptr && result != nullptr; }

    Walk walk;
    const uint8_t* left;
    const uint8_t* right;
    uint8_t* result;
};

using FloatRoom = std::array<float, Walk::maxLanes>;

/// Reads an operand piece by piece.
class FloatSource
{
public:
    FloatSource(const Walk& walk, const Operand& operand, const uint8_t* data)
        : m_walk(walk)
        , m_operand(operand)
        , m_data(data)
    {
        if (operand.scalar != nullptr)
            m_room.fill(static_cast<float>(loadNumber(operand.element, data)));
    }

    const float* read(const Piece& piece)
    {
        return m_operand.scalar != nullptr
            ? m_room.data()
            : loadFloats(m_operand.element, m_data + m_walk.offset(m_operand, piece), piece.count,
                         m_room.data());
    }

private:
    const Walk& m_walk;
    const Operand& m_operand;
    const uint8_t* m_data;
    FloatRoom m_room;
};

/// The commonest operations get loops of their own, which the compiler turns into vector code.
template <Operation operation>
void floatLoop(float* __restrict result, const float* a, const float* b, int64_t count)
{
    int64_t lane = 0;
    for (; lane + 8 <= count; lane += 8) {
        for (int64_t next = 0; next < 8; ++next)
            result[lane + next] = realResult(operation, 0.0F, a[lane + next], b[lane + next]);
    }
    for (; lane < count; ++lane)
        result[lane] = realResult(operation, 0.0F, a[lane], b[lane]);
}

void computeFloats(Operation operation, const Sources& data, const Operand& target,
                   const Operand& a, const Operand& b)
{
    FloatSource left(data.walk, a, data.left);
    FloatSource right(data.walk, b, data.right);
    FloatSource before(data.walk, target, data.result);
    FloatRoom result;
    for (Piece piece{}; data.walk.advance(piece);) {
        const float* x = left.read(piece);
        const float* y = right.read(piece);
        if (operation == Operation::Add) {
            floatLoop<Operation::Add>(result.data(), x, y, piece.count);
        } else if (operation == Operation::Multiply) {
            floatLoop<Operation::Multiply>(result.data(), x, y, piece.count);
        } else {
            const float* old = operation >= Operation::AddProduct ? before.read(piece) : x;
            for (int64_t lane = 0; lane < piece.count; ++lane)
                result[lane] = realResult(operation, old[lane], x[lane], y[lane]);
        }
        storeFloats(target.element, data.result + data.walk.offset(target, piece), piece.count,
                    result.data());
    }
}

const uint8_t* laneOf(const Operand& operand, const uint8_t* piece, int64_t lane)
{
    return operand.scalar != nullptr ? piece : piece + lane * operand.element.bytes();
}

bool fitsFloat(Element element)
{
    return element.isReal() && element.bits <= 32;
}

} // namespace

void compute(Operation operation, const Operand& target, const Operand& a, const Operand& b,
             const Lanes& lanes)
{
    Core& core = enter();
    if (a.element.kind != Element::Kind::Opaque)
        requireDtype(operation, a.element);
    else if (machine->job.computesValues)
        machine->stopFor(Fault::Missing, "arithmetic on this dtype");
    const Flow flow = operation >= Operation::AddProduct ? Flow::SourcesAndTarget : Flow::Sources;
    const Sources data(core, target, a, b, lanes,
                       mayClear(operation, a.element) ? Flow::None : flow);
    if (!data.haveValues())
        return;
    if (fitsFloat(a.element) && !isBitwise(operation))
        return computeFloats(operation, data, target, a, b);
    for (Piece piece{}; data.walk.advance(piece);) {
        uint8_t* result = data.result + data.walk.offset(target, piece);
        const uint8_t* left = data.left + data.walk.offset(a, piece);
        const uint8_t* right = data.right + data.walk.offset(b, piece);
        for (int64_t lane = 0; lane < piece.count; ++lane)
            computeLane(operation, target.element, result, lane, a.element, laneOf(a, left, lane),
                        laneOf(b, right, lane));
    }
}

void evaluate(double (*function)(double, double), const Operand& target, const Operand& a,
              const Operand& b, const Lanes& lanes)
{
    const Sources data(enter(), target, a, b, lanes);
    requireReal(a.element);
    for (Piece piece{}; data.haveValues() && data.walk.advance(piece);) {
        uint8_t* result = data.result + data.walk.offset(target, piece);
        const uint8_t* left = data.left + data.walk.offset(a, piece);
        const uint8_t* right = data.right + data.walk.offset(b, piece);
        for (int64_t lane = 0; lane < piece.count; ++lane)
            storeNumber(
                target.element, result, lane,
                function(static_cast<double>(loadNumber(a.element, laneOf(a, left, lane))),
                         static_cast<double>(loadNumber(b.element, laneOf(b, right, lane)))));
    }
}

void move(const Operand& target, const Operand& source, const Lanes& lanes)
{
    const Sources data(enter(), target, source, source, lanes);
    requireMovable(target.element);
    const int64_t size = target.element.bytes();
    for (Piece piece{}; data.haveValues() && data.walk.advance(piece);) {
        uint8_t* result = data.result + data.walk.offset(target, piece);
        if (source.scalar == nullptr) {
            std::memmove(result, data.left + data.walk.offset(source, piece), piece.count * size);
            continue;
        }
        std::memcpy(result, source.scalar, size);
        for (int64_t done = 1; done < piece.count; done *= 2)
            std::memcpy(result + done * size, result, std::min(done, piece.count - done) * size);
    }
}

void convert(const Operand& target, const Operand& source, Rounding rounding, const Lanes& lanes)
{
    Core& core = enter();
    const Element from = source.element;
    const Element to = target.element;
    if (from.kind != Element::Kind::Opaque && to.kind != Element::Kind::Opaque)
        requireCast(from, to);
    else if (machine->job.computesValues)
        machine->stopFor(Fault::Missing, "Cast for this dtype");
    const Sources data(core, target, source, source, lanes);
    const bool isPlain = fitsFloat(from) && fitsFloat(to) && from.bits != to.bits
        && (to.bits == 32 || rounding <= Rounding::Even);
    const bool scales = from.bits == 32 && !from.isReal() && to.isReal() && to.bits == 16;
    for (Piece piece{}; data.haveValues() && data.walk.advance(piece);) {
        uint8_t* result = data.result + data.walk.offset(target, piece);
        // The piece is read whole first, since a cast may work in place.
        alignas(8) uint8_t copy[repeatBytes];
        std::memcpy(copy, data.left + data.walk.offset(source, piece), from.bytesOf(piece.count));
        if (FloatRoom room; isPlain) {
            storeFloats(to, result, piece.count, loadFloats(from, copy, piece.count, room.data()));
            continue;
        }
        for (int64_t lane = 0; lane < piece.count; ++lane) {
            const long double value =
                loadNumber(from, copy, lane) * (scales ? core.registers.dequantScale : 1);
            if (from.isSingle() && to.isSingle())
                storeNumber(to, result, lane, rounded(value, from, to, rounding));
            else
                storeNumber(to, result, lane, value, rounding);
        }
    }
}

void setDequantScale(float scale)
{
    enter().registers.dequantScale = scale;
}

void countUp(const Operand& target, double first, double step, const Lanes& lanes)
{
    const Walk walk(enter(), lanes, target.element.bits);
    uint8_t* result = walk.reach(target, Access::Write);
    for (Piece piece{}; result != nullptr && walk.advance(piece);) {
        for (int64_t lane = 0; lane < piece.count; ++lane)
            storeNumber(target.element, result + walk.offset(target, piece), lane,
                        first + step * static_cast<double>(piece.index + lane));
    }
}

} // namespace standin::device
