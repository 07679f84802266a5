#include "walk.h"

namespace standin::device {
namespace {

uint64_t lowBits(int64_t count)
{
    return count >= 64 ? ~uint64_t{0} : count <= 0 ? 0 : (uint64_t{1} << count) - 1;
}

} // namespace

Walk::Walk(Core& core, const Lanes& lanes, int widestBits)
    : m_core(core)
    , m_perRepeat(repeatBytes * 8 / std::max(widestBits, 8))
{
    Registers& registers = core.registers;
    const Lanes given = lanes.form == Lanes::Form::Register ? registers.mask : lanes;
    if (lanes.form == Lanes::Form::Count) {
        m_usesStrides = false;
        registers.counterMode = false;
        registers.mask = Registers().mask;
    } else {
        registers.mask = given;
    }
    if (!m_usesStrides || registers.counterMode) {
        m_count = static_cast<uint32_t>(given.low);
        m_repeats = (m_count + m_perRepeat - 1) / m_perRepeat;
        return;
    }
    const bool leads = given.form == Lanes::Form::Leading;
    const auto leading = static_cast<int64_t>(given.low);
    m_mask[0] = (leads ? lowBits(leading) : given.low) & lowBits(m_perRepeat);
    m_mask[1] = (leads ? lowBits(leading - 64) : given.high) & lowBits(m_perRepeat - 64);
    m_repeats = (m_mask[0] | m_mask[1]) == 0 ? 0 : std::max<int64_t>(lanes.repeats, 0);
}

bool Walk::isActive(int64_t repeat, int64_t lane) const
{
    return m_count >= 0 ? lane < lanesOf(repeat) : (m_mask[lane / 64] >> (lane % 64) & 1U) != 0;
}

int64_t Walk::lanesOf(int64_t repeat) const
{
    if (m_count >= 0)
        return std::min(m_perRepeat, m_count - repeat * m_perRepeat);
    return m_mask[1] != 0 ? 128 - __builtin_clzll(m_mask[1]) : 64 - __builtin_clzll(m_mask[0]);
}

int64_t Walk::offset(const Operand& operand, int64_t repeat, int64_t lane) const
{
    if (operand.scalar != nullptr)
        return 0;
    if (!m_usesStrides)
        return (repeat * m_perRepeat + lane) * operand.element.bits / 8;
    const int64_t byte = lane * operand.element.bits / 8;
    return (repeat * operand.repeatStride + byte / blockBytes * operand.blockStride) * blockBytes
        + byte % blockBytes;
}

uint8_t* Walk::reach(const Operand& operand, Access access) const
{
    if (operand.scalar != nullptr)
        return static_cast<uint8_t*>(const_cast<void*>(operand.scalar));
    // With a stride of 0, the end of an earlier block or repeat lies furthest.
    int64_t end = 0;
    const int64_t perBlock = blockBytes * 8 / operand.element.bits;
    for (int64_t repeat = std::max<int64_t>(m_repeats - 2, 0); repeat < m_repeats; ++repeat) {
        const int64_t lanes = lanesOf(repeat);
        for (const int64_t last : {lanes - 1, std::min(lanes, perBlock) - 1})
            end = std::max(end, offset(operand, repeat, last) + operand.element.bytesOf(1));
    }
    if (operand.wideStride != 0 && m_repeats > 1
        && static_cast<uint8_t>(operand.wideStride) == operand.repeatStride)
        machine->note({Fault::FieldOverflow, none, 0, 0, UINT8_MAX, operand.wideStride});
    return m_core.reach(operand.tensor, end, access, blockBytes,
                        operand.element.bytesOf(solidLanes(operand)));
}

int64_t Walk::solidLanes(const Operand& operand) const
{
    if (operand.scalar != nullptr || m_repeats == 0)
        return 0;
    if (!m_usesStrides)
        return m_count;
    int64_t lanes = lanesOf(0);
    if (m_count < 0 && ~m_mask[0] != 0)
        lanes = __builtin_ctzll(~m_mask[0]);
    else if (m_count < 0 && ~m_mask[1] != 0)
        lanes = 64 + __builtin_ctzll(~m_mask[1]);
    if (operand.blockStride != 1)
        return std::min(lanes, blockBytes * 8 / operand.element.bits);
    if (operand.repeatStride * blockBytes != operand.element.bytesOf(lanes) || lanes < m_perRepeat)
        return lanes;
    return m_count >= 0 ? m_count : m_repeats * m_perRepeat;
}

void StaleLanes::take(const Core& core, const Local& source, int64_t lanes, int bits)
{
    const Stale run = core.staleIn(source, 0, (lanes * bits + 7) / 8);
    if (run.begin < run.end && m_count < m_runs.size())
        m_runs[m_count++] = {(run.begin * 8 + bits - 1) / bits, std::min(run.end * 8 / bits, lanes),
                             run.bufferSite};
}

void StaleLanes::give(Core& core, const Local& target, int64_t lanes, int bits) const
{
    for (size_t index = 0; index < m_count; ++index) {
        const int64_t begin = target.address + (m_runs[index].begin * bits + 7) / 8;
        const int64_t end = target.address + std::min(m_runs[index].end, lanes) * bits / 8;
        core.stale.remove(begin, end);
        core.stale.add({begin, end, m_runs[index].bufferSite});
    }
}

uint8_t* Walk::reachPacked(const Local& tensor, int bits, Access access) const
{
    const int64_t lanes =
        m_repeats == 0 ? 0 : (m_repeats - 1) * m_perRepeat + lanesOf(m_repeats - 1);
    return m_core.reach(tensor, (lanes * bits + 7) / 8, access);
}

bool Walk::advance(Piece& piece) const
{
    piece.lane += piece.count;
    for (; piece.repeat < m_repeats; ++piece.repeat, piece.lane = 0) {
        const int64_t end = lanesOf(piece.repeat);
        while (piece.lane < end && !isActive(piece.repeat, piece.lane))
            ++piece.lane;
        if (piece.lane >= end)
            continue;
        piece.index = piece.repeat * m_perRepeat + piece.lane;
        piece.count = m_usesStrides ? 1 : end;
        const int64_t perBlock = m_perRepeat / 8;
        while (piece.lane + piece.count < end && (piece.lane + piece.count) % perBlock != 0
               && isActive(piece.repeat, piece.lane + piece.count))
            ++piece.count;
        return true;
    }
    return false;
}

void setMask(const Lanes& lanes)
{
    enter().registers.mask = lanes;
}

void setCounterMode(bool counter)
{
    enter().registers.counterMode = counter;
}

} // namespace standin::device
