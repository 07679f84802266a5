#pragma once

#include "machine.h"

namespace standin::device {

/// Neighbouring lanes of one repeat, which are neighbours in every operand too.
struct Piece
{
    int64_t repeat;
    int64_t lane;
    int64_t count;
    /// Of its first lane among those of all repeats.
    int64_t index;
};

/// The elements that one vector instruction works on, and where they lie in its operands.
class Walk
{
public:
    static constexpr int64_t maxLanes = 256;

    /// A repeat holds 256 bytes of the `widest` operand.
    Walk(Core& core, const Lanes& lanes, int widestBits);

    /// Checks an operand. Gives its bytes, or its scalar, where there are values to work on.
    uint8_t* reach(const Operand& operand, Access access) const;
    /// The same for a tensor with `bits` for each lane of each repeat, one after another.
    uint8_t* reachPacked(const Local& tensor, int bits, Access access) const;
    /// In bytes from the operand's start; 0 for a scalar.
    int64_t offset(const Operand& operand, int64_t repeat, int64_t lane) const;
    int64_t offset(const Operand& operand, const Piece& piece) const
    {
        return offset(operand, piece.repeat, piece.lane);
    }

    /// How many lanes from the first on are active, and lie one after another in the operand.
    int64_t solidLanes(const Operand& operand) const;

    int64_t repeats() const { return m_repeats; }
    int64_t lanesPerRepeat() const { return m_perRepeat; }
    /// One past the last active lane.
    int64_t lanesOf(int64_t repeat) const;
    /// Sets `piece` to the one after it. A zeroed piece leads to the first.
    bool advance(Piece& piece) const;

private:
    bool isActive(int64_t repeat, int64_t lane) const;

    Core& m_core;
    int64_t m_perRepeat;
    int64_t m_repeats = 0;
    /// Of all repeats together; negative where a mask picks the lanes.
    int64_t m_count = -1;
    uint64_t m_mask[2] = {};
    bool m_usesStrides = true;
};

/// Carries the stale lanes of an instruction's sources to its target.
class StaleLanes
{
public:
    /// Before the target is written. Each of the first `lanes` takes `bits` of the source.
    void take(const Core& core, const Local& source, int64_t lanes, int bits);
    /// After it is written.
    void give(Core& core, const Local& target, int64_t lanes, int bits) const;

private:
    std::array<Stale, 3> m_runs;
    size_t m_count = 0;
};

} // namespace standin::device
