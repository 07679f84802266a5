#pragma once

#include "element.h"

// What the runtime does for the stand-in headers. Their templates only describe operands, so a
// kernel compiles quickly and the work is done by optimised code. Every call checks its operands'
// ranges; it computes only in a run with values.
namespace standin::device {

/// A place in the UB.
struct Local
{
    int64_t address = 0;
    /// What `GetSize` answers. An access is held against the buffer instead.
    int64_t bytes = 0;
    /// The buffer that it came from; negative if it was never set.
    int32_t slot = -1;
};

/// A place in global memory.
struct Global
{
    uint8_t* address = nullptr;
    /// The tensor that it was set to, however far it has moved since; negative for none.
    int32_t region = -1;
};

// The kernel and its core

/// Calls the kernel's entry. The glue that Opwright generates defines it.
extern void (*const launch)(uint8_t* const* arguments);
/// Ends the run: the kernel needs something that has no stand-in.
[[noreturn]] void missing(const char* name);
[[noreturn]] void failAssertion(const char* condition);
int64_t blockIndex();
int64_t blockCount();
/// As `__NPU_ARCH__`.
int architecture();
/// Waits for `cores` cores; 0 means all.
void barrier(int64_t cores);
uint8_t* workspace(bool userPart);
void readTiling(void* target, int64_t bytes, const uint8_t* source);

/// Notes that `value` was passed for a field that holds at most `most`.
void overflowField(int64_t value, int64_t most);

// The order of the pipes

/// The second pipe waits for the first.
struct Route
{
    Pipe from;
    Pipe to;

    constexpr Route reversed() const { return {to, from}; }
};

void setFlag(Route route, int32_t event);
void waitFlag(Route route, int32_t event);
/// A set and a wait in one. From a pipe to itself, it is that pipe's barrier.
void orderPipes(Route route);
void orderAllPipes();
/// The lowest event that is not taken.
int32_t freeEvent(Route route, bool takes);
void releaseEvent(Route route, int32_t event);
void lockMutex(Pipe pipe, uint8_t id);
void unlockMutex(Pipe pipe, uint8_t id);
uint8_t takeMutex();
void releaseMutex(uint8_t id);

// Buffers and queues

enum class Position : uint8_t { In, Out, Scratch, Cube };

/// What `GetTPipePtr` answers on this core.
void*& currentPipe();
int32_t openPipe();
void resetPipe(int32_t pipe);
/// Gives a queue of `count` buffers. With a `pool`, they are cut from that queue's one buffer.
int32_t initBuffers(int32_t pipe, int32_t pool, Position position, int count, int64_t bytes);
void resetPool(int32_t pool);
/// What lies above the last buffer. It does not count as used.
Local spareRoom();
Local wholeBuffer(int32_t queue);
/// A tensor at a fixed address, which no `InitBuffer` gave.
Local placeBuffer(Position position, int64_t address, int64_t bytes);
// `route` leads from the pipe that fills the queue's buffers to the one that uses them.
Local allocate(int32_t queue, Route route);
void release(const Local& tensor, Route route);
void enqueue(int32_t queue, const Local& tensor, int depth, Route route);
Local dequeue(int32_t queue, Route route);
/// Waits for the buffers that were freed.
void settleQueue(int32_t queue);
int queuedCount(int32_t queue);
int freeCount(int32_t queue);

// Single values and pointers

Global locate(const void* address);
void readGlobal(const Global& tensor, int64_t offset, void* value, int64_t bytes);
void writeGlobal(const Global& tensor, int64_t offset, const void* value, int64_t bytes);
void readLocal(const Local& tensor, int64_t offset, void* value, int64_t bytes);
void writeLocal(const Local& tensor, int64_t offset, const void* value, int64_t bytes);
/// For the kernel to read and write as it likes.
uint8_t* exposeLocal(const Local& tensor, int64_t offset, int64_t bytes);
Local localAt(uint64_t pointer);

// Copies

/// All in bytes. A gap lies between the end of a row, in the UB a whole block, and the next row.
struct Rows
{
    int64_t count = 1;
    int64_t bytes = 0;
    int64_t sourceGap = 0;
    int64_t targetGap = 0;
    /// What the kernel asked for beyond `bytes`, and the copy leaves out.
    int64_t dropped = 0;
    /// In the UB each row begins where the one before it ends.
    bool compact = false;
};

/// A loop that a 950 puts around each copy. Its strides count bytes.
struct CopyLoop
{
    int64_t count = 1;
    int64_t sourceStride = 0;
    int64_t targetStride = 0;
};

/// One axis of a copy that a 950 makes element by element, with padding on both sides.
struct CopyAxis
{
    int64_t count = 1;
    int64_t sourceStride = 0;
    int64_t targetStride = 0;
    int64_t left = 0;
    int64_t right = 0;
};
constexpr int maxCopyAxes = 5;

struct Padding
{
    Element element;
    int64_t left = 0;
    int64_t right = 0;
    /// Null leaves the padding to `setPadValue`.
    const void* value = nullptr;
};

enum class Atomic : uint8_t { None, Add, Max, Min };

void copyIn(const Local& target, const Global& source, const Rows& rows, const Padding& padding);
void copyOut(const Global& target, const Local& source, const Rows& rows);
void copyLocal(const Local& target, const Local& source, const Rows& rows);
void setCopyLoops(bool inward, const CopyLoop& inner, const CopyLoop& outer);
/// With null `padding`, the nearest element pads.
void copyAxes(const Local& target, const Global& source, int64_t size, const CopyAxis* given,
              const void* padding);
void fillGlobal(const Global& target, int64_t count, Element element, const void* value);
void setPadValue(Element element, const void* value);
void setAtomic(Atomic operation, Element element);

// Vector instructions

struct Operand
{
    Local tensor;
    Element element;
    /// In blocks. They do not apply where the instruction has a count.
    int64_t blockStride = 1;
    int64_t repeatStride = 8;
    /// If set, this one value stands in every lane.
    const void* scalar = nullptr;
    /// What the kernel gave for a `repeatStride` that has lost bits; otherwise 0.
    int64_t wideStride = 0;
};

/// Which elements an instruction works on.
struct Lanes
{
    enum class Form : uint8_t {
        Count,    ///< The first `low` elements.
        Leading,  ///< The first `low` lanes of each repeat.
        Bits,     ///< The lanes of each repeat whose bit is set.
        Register, ///< As `setMask` last said.
    };

    Form form = Form::Count;
    uint64_t low = 0;
    uint64_t high = 0;
    int64_t repeats = 0;
};

enum class Operation : uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    Max,
    Min,
    And,
    Or,
    Xor,
    Not,
    ShiftLeft,
    ShiftRight,
    ShiftRightRounded,
    Abs,
    Negate,
    Sign,
    Power,
    Relu,
    LeakyRelu,
    AddRelu,
    SubtractRelu,
    AddProduct,   ///< target + a * b
    ScaleAdd,     ///< target * a + b
    ScaleAddRelu, ///< The same, but at least 0.
};

enum class Rounding : uint8_t { None, Even, Floor, Ceiling, Away, Truncate, Odd };
enum class Comparison : uint8_t { Less, Greater, Equal, LessEqual, GreaterEqual, NotEqual };
enum class Selection : uint8_t { SameBits, WithScalar, WithTensor };
enum class Reduction : uint8_t { Sum, Max, Min, Product };
/// What one result of a reduction is made of.
enum class Group : uint8_t { Pair, Block, Repeat, All };
enum class Results : uint8_t { ValueIndex, IndexValue, Value, Index };

void setMask(const Lanes& lanes);
void setCounterMode(bool counter);
void setDequantScale(float scale);
/// The next instruction stands for a high-level call, which may take its scratch space from the UB
/// above the last buffer.
void beginLibraryCall(bool borrowsScratch);

void compute(Operation operation, const Operand& target, const Operand& a, const Operand& b,
             const Lanes& lanes);
void evaluate(double (*function)(double, double), const Operand& target, const Operand& a,
              const Operand& b, const Lanes& lanes);
/// Copies bits, from a tensor or a scalar.
void move(const Operand& target, const Operand& source, const Lanes& lanes);
void convert(const Operand& target, const Operand& source, Rounding rounding, const Lanes& lanes);
long double rounded(long double value, Element from, Element to, Rounding rounding);
void countUp(const Operand& target, double first, double step, const Lanes& lanes);

/// Null `bits` stand for the compare register.
void compare(const Local* bits, const Operand& a, const Operand& b, Comparison comparison,
             const Lanes& lanes);
void select(const Operand& target, const Local* bits, const Operand& a, const Operand& b,
            Selection selection, const Lanes& lanes);
void moveCompareRegister(const Local& tensor, bool toTensor);

/// The target's `repeatStride` counts the results of one repeat.
void reduce(Reduction reduction, Group group, Results results, const Operand& target,
            const Operand& source, const Lanes& lanes);
void reduceAxis(Reduction reduction, const Operand& target, const Operand& source, int64_t rows,
                int64_t columns, int64_t pitch, bool alongRows);
/// The value or index that the last reduction of all lanes gave.
void readAccumulator(void* value, int64_t bytes, bool index);

/// `offsets` count bytes, and name the sources; or with `scatter` the targets.
void gather(const Operand& target, const Operand& source, const Local& offsets, int64_t base,
            const Lanes& lanes, bool scatter);
/// Packs the lanes that a pattern keeps, and counts them. Null `bits` mean the built-in `pattern`.
uint64_t compress(const Local& target, const Operand& source, const Operand* bits, int pattern,
                  int64_t lanesPerRepeat, int64_t repeats);
int64_t compressedCount();
void spreadToBlocks(const Operand& target, const Local& source, int64_t repeats);
void broadcast(const Operand& target, const Local& source, const uint32_t* targetShape,
               const uint32_t* sourceShape, int rank);
/// Turns `batches` matrices of `rows` by `columns`.
void transpose(const Operand& target, const Local& source, int64_t batches, int64_t rows,
               int64_t columns);

struct BlockTransposition
{
    Element element;
    Local targets[16];
    Local sources[16];
    bool targetHigh = false;
    bool sourceHigh = false;
    int64_t repeats = 0;
    int64_t targetStride = 0;
    int64_t sourceStride = 0;
};
/// Deals the elements of two sources, in turn, out to two targets of `count` elements; or undoes
/// that.
void interleave(const Operand& low, const Local& high, const Local& a, const Local& b,
                int64_t count, bool undoes);
void transposeBlocks(const BlockTransposition& blocks);

/// Sorted records are 8 bytes: a score, then at byte 4 its index. They descend.
void sortRecords(const Local& target, const Operand& scores, const Local& indices, int64_t runs,
                 int64_t runLength);
void splitRecords(const Operand& scores, const Local& indices, const Local& records, int64_t count);

struct Merge
{
    Element element;
    Local sources[4];
    int64_t lengths[4] = {};
    bool stopsWhenOneEnds = false;
    int64_t repeats = 1;
};
void mergeRecords(const Local& target, const Merge& merge);
/// How many records the last merge took from one of its lists.
uint16_t mergedCount(int list);

// The log

struct Printed
{
    Element element;
    /// For `Opaque`, the address of a pointer.
    const void* value = nullptr;
};
void print(const char* format, const Printed* values, int count);
void dumpLocal(const Operand& tensor, uint32_t label, int64_t count);
void dumpGlobal(const Global& tensor, Element element, uint32_t label, int64_t count);

} // namespace standin::device
