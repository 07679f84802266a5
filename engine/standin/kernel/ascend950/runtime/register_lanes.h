#pragma once

#include "../../reg/instructions.h"
#include "../../runtime/machine.h"

#include <initializer_list>

namespace standin::device::reg {

inline bool isSet(const Predicate& mask, int64_t bit)
{
    return (mask.words[bit / 64] >> bit % 64 & 1U) != 0;
}
inline void setBit(Predicate& mask, int64_t bit, bool on)
{
    mask.words[bit / 64] |= uint64_t{on} << bit % 64;
}

/// Of the lanes that are `width` bits apart in a mask, from the first that it picks to the last.
struct Span
{
    Span(const Predicate& mask, int width);

    int begin = 0;
    int end = 0;
};

/// An operand's lanes, one after another.
class Flat
{
public:
    /// All zero.
    static Flat shaped(const Vector& vector) { return Flat(vector, vector.count); }
    explicit Flat(const Vector& vector);
    /// A scalar fills as many lanes as `other` has.
    Flat(const Vector& vector, const Vector& other);

    uint8_t* lane(int64_t index) { return bytes + index * size; }
    const uint8_t* lane(int64_t index) const { return bytes + index * size; }
    /// A lane's bits, widened by zeros.
    uint64_t word(int64_t index) const;
    void setWord(int64_t index, uint64_t word);
    bool isPicked(const Predicate& mask, int64_t index) const { return isSet(mask, index * width); }

    void saveTo(const Vector& target) const;
    void saveTo(const Vector& target, const Predicate& mask, Others others);

    alignas(8) uint8_t bytes[2 * registerBytes] = {};
    /// Of a lane in bytes. Two elements of 4 bits make one lane.
    int size;
    int lanes;
    /// The bits that a lane has in a mask.
    int width;

private:
    Flat(const Vector& vector, int registers);
};

/// Where the result of an instruction comes from.
class Origin
{
public:
    Origin(std::initializer_list<const Vector*> sources, const Predicate* mask = nullptr);

    /// Whether the result has to be worked out.
    bool hasValues() const { return !m_holdsData || machine->job.computesValues; }
    bool holdsData() const { return m_holdsData; }
    /// For an instruction that moves lanes to other places.
    Origin& shuffled()
    {
        m_overrun = {};
        return *this;
    }
    /// For an instruction whose every picked lane depends on the same lane of `source`.
    Origin& following(const Vector& source, const Predicate& mask);
    Origin& withStale(const StaleSpan& stale)
    {
        m_stale = stale;
        return *this;
    }
    /// Marks the target, and answers `hasValues`.
    bool passTo(const Vector& target) const;

private:
    bool m_holdsData = false;
    Overrun m_overrun;
    StaleSpan m_stale;
};

/// The stale bytes of `source` that `mask` is sure to pick.
StaleSpan staleUnder(const Vector& source, const Predicate& mask);

/// Reports a load that ran over its buffer, if its bytes up to `end` are used.
void useLanes(Core& core, const Vector& source, int end);

} // namespace standin::device::reg
