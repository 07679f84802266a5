#pragma once

#include "../instructions.h"

// What the runtime does for the 950's register API. A run without values still computes the
// registers that hold nothing from the UB, since they are indices and masks.
namespace standin::device::reg {

constexpr int registerBytes = 256;

/// A load has no mask, so it may run over the end of its buffer. That matters only if the lanes
/// from there are stored or reduced.
struct Overrun
{
    /// The first byte of the register that came from outside.
    int32_t from = registerBytes;
    int32_t site = -1;
    Local tensor;
};

/// Bytes of a register that come from UB which nothing wrote.
struct StaleSpan
{
    int16_t begin = 0;
    int16_t end = 0;
    /// Where the buffer was set up that they were first read from.
    int32_t bufferSite = -1;

    bool empty() const { return begin >= end; }
};

struct Register
{
    alignas(8) uint8_t bytes[registerBytes] = {};
    /// It depends on what was in the UB.
    bool holdsData = false;
    Overrun overrun;
    StaleSpan stale{};
};

/// A bit for each byte of a register. The bit of a lane is that of its first byte.
struct Predicate
{
    uint64_t words[4] = {};
    bool holdsData = false;
};

/// The floats of 8 and 4 bits, which `Element` does not tell apart.
enum class Narrow : uint8_t { None, E4M3, E5M2, E8M0, HiFloat8, E2M1, E1M2 };

/// An operand: a register, or two that hold the low and the high halves of its lanes.
struct Vector
{
    Register* registers = nullptr;
    Element element;
    int16_t count = 1;
    Narrow narrow = Narrow::None;
    /// If set, this one value stands in every lane.
    const void* scalar = nullptr;
};

/// What becomes of the lanes that a mask leaves out.
enum class Others : uint8_t { Zero, Kept };

// Masks. `width` is the bits that a lane has in one.

/// Of the first `count` lanes, every `step`th.
void setLanes(Predicate& target, int width, int64_t count, int step);
/// `And`, `Or`, `Xor` or `Not`, where `mask` is set.
void combineMasks(Operation operation, Predicate& target, const Predicate& a, const Predicate& b,
                  const Predicate& mask);
void selectMasks(Predicate& target, const Predicate& a, const Predicate& b, const Predicate& mask);
void packMask(Predicate& target, const Predicate& source, bool high, bool unpacks);
void interleaveMasks(Predicate& low, Predicate& high, const Predicate& a, const Predicate& b,
                     int width, bool undoes);
/// Each bit from byte `offset` of the source on, `width` times.
void maskFromBits(Predicate& target, const Register& source, int offset, int width);
/// The same from the mask register of the other vector instructions.
void maskFromVectorMask(Predicate& target, int width);

// Loads and stores

/// How a load deals units of the UB out to a register.
enum class Spread : uint8_t {
    Plain,
    Unaligned,
    First,      ///< One unit fills it.
    Twice,      ///< Each unit, twice.
    EveryOther, ///< The even units.
    Doubled,    ///< Each unit, widened by zeros.
    Quadrupled,
    ToBlocks, ///< Each unit fills a block.
};

void load(const Vector& target, const void* address, Spread spread, int unit);
void loadPair(Register& even, Register& odd, const void* address, int unit);
void loadBlocks(const Vector& target, const void* address, int64_t stride, const Predicate& mask);
/// `bytes` are 32, or half or twice as many, whose bits are doubled or thinned.
void loadMask(Predicate& target, const void* address, int bytes);
void gather(const Vector& target, const void* address, int unit, const Vector& indices,
            const Predicate& mask);
void gatherBlocks(const Vector& target, const void* address, const Vector& offsets,
                  const Predicate& mask);

/// Stores the low `kept` bytes of each `unit`, with no gaps.
void store(void* address, const Vector& source, int unit, int kept, const Predicate& mask);
void storeLeading(void* address, const Vector& source, int64_t bytes, int alignment);
void storePair(void* address, const Register& even, const Register& odd, int unit);
void storeBlocks(void* address, const Vector& source, int64_t stride, const Predicate& mask);
/// Stores every `step`th bit.
void storeMask(void* address, const Predicate& source, int step);
/// Appends what the last `squeeze` kept to what was stored since `squeezedBytes` was 0.
void storeSqueezed(void* address, const Vector& source, bool advances);
void scatter(void* address, const Vector& source, const Vector& indices, const Predicate& mask);
int64_t& squeezedBytes();

// Arithmetic

void compute(Operation operation, const Vector& target, const Vector& a, const Vector& b,
             const Predicate& mask, Others others);
void evaluate(double (*function)(double, double), const Vector& target, const Vector& a,
              const Vector& b, const Predicate& mask, Others others);
/// With `subtracts`, adds the complement of `b`, so that a carry means no borrow.
void addWithCarry(Predicate& carry, const Vector& target, const Vector& a, const Vector& b,
                  const Predicate& carried, bool subtracts, const Predicate& mask);
void multiplyWide(const Vector& low, const Vector& high, const Vector& a, const Vector& b,
                  const Predicate& mask);
void compare(Predicate& target, const Vector& a, const Vector& b, Comparison comparison,
             const Predicate& mask);
/// `All` puts the index of a largest or smallest lane after its value.
void reduce(Reduction reduction, Group group, const Vector& target, const Vector& source,
            const Predicate& mask);
/// Adds how often each byte from `first` on occurs, or with `cumulative` one up to it.
void countBytes(const Vector& target, const Vector& source, int first, bool cumulative,
                const Predicate& mask);

struct Conversion
{
    /// Which of the narrow lanes within a wide one is read or written.
    int part = 0;
    Rounding rounding = Rounding::None;
    bool saturates = false;
    Others others = Others::Zero;
};
/// The mask picks lanes of the source.
void convert(const Vector& target, const Vector& source, const Conversion& conversion,
             const Predicate& mask);
void roundToWhole(const Vector& target, const Vector& source, Rounding rounding,
                  const Predicate& mask, Others others);
float widen(Narrow format, uint8_t code);
uint8_t narrow(Narrow format, float value, Rounding rounding, bool saturates);
/// The core's control register, some of whose bits say whether casts saturate.
uint64_t& control();

// Moving lanes

void move(const Vector& target, const Vector& source, const Predicate& mask, Others others);
void spreadLane(const Vector& target, const Vector& source, bool last, const Predicate& mask,
                Others others);
void select(const Vector& target, const Vector& a, const Vector& b, const Predicate& mask);
void countFrom(const Vector& target, const void* first, bool descends);
void interleave(const Vector& low, const Vector& high, const Vector& a, const Vector& b,
                bool undoes);
/// Between the lanes of one operand and those, half as wide, of one half of the other.
void repack(const Vector& target, const Vector& source, bool high);
void permute(const Vector& target, const Vector& source, const Vector& indices);
void squeeze(const Vector& target, const Vector& source, const Predicate& mask, bool counts);
/// Each lane gets the number of lanes before it that the mask picks.
void countBefore(const Vector& target, const Predicate& mask);

} // namespace standin::device::reg
