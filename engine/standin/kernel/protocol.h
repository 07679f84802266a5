#pragma once

#include "../protocol/wire.h"
#include "element.h"

#include <array>

/// What Opwright and the program that it builds from a kernel send each other. The program is
/// given jobs on standard input, and appends a report for each that it survives.
namespace standin::device {

/// The first so many return addresses, the innermost first.
using Site = std::array<uint64_t, 6>;
/// Indices of sites, regions and buffers may be this.
constexpr int32_t none = -1;

/// What a run may really fill, besides its UB.
constexpr int64_t maxValueBytes = int64_t{1} << 30;

/// What SIMT threads take of the UB, at least, as their cache.
constexpr int64_t simtCacheBytes = 32768;

enum class Role : uint8_t { Input, Output, Workspace, Tiling, List };

/// One allocation of global memory.
struct RegionSpec
{
    struct Facts
    {
        Role role = Role::Input;
        /// An output that need not be written whole.
        bool mayStayUnwritten = false;
        /// An input whose elements the case leaves open.
        bool isMadeUp = false;
        Element element;
        Element expectedElement;
        int64_t bytes = 0;
        /// Where the elements begin in the files.
        int64_t fileOffset = 0;
        int64_t expectedOffset = 0;
        /// A result may be off by this, times the larger of 1 and the expected size.
        double tolerance = 0;
    } facts;
    /// Its first bytes, or a file with all of them.
    std::string content;
    std::string file;
    std::string expectedFile;
    /// Where its bytes go after the run.
    std::string resultFile;
    /// For a list: the regions whose addresses follow `content`.
    std::vector<int32_t> members;
};

/// What made-up elements are. `Mixed` integers are 0 and 1, and floats 0.5 and 2.
enum class Filling : uint8_t { Zeros, Ones, Mixed, Large };

struct Job
{
    struct Facts
    {
        bool computesValues = false;
        Filling filling = Filling::Zeros;
        /// It checks what orders the pipes, and which bytes of the UB were written.
        bool followsPipes = true;
        /// The compiler orders vector instructions, and the scalar unit with the other pipes.
        bool autoSync = true;
        /// The report lists this core's steps.
        int32_t recordedCore = none;
        /// The report lists what each tile moved.
        bool keepsRanges = false;
        /// It lists them as if each core had one tile.
        bool joinsTiles = false;
        int32_t architecture = 0;
        int32_t blockDim = 1;
        int32_t cores = 1;
        int64_t ubBytes = 0;
        /// The first part of the workspace belongs to the vendor's libraries.
        int64_t systemWorkspaceBytes = 0;
        int64_t maxSteps = 0;
        double maxSeconds = 0;
    } facts;
    std::vector<RegionSpec> regions;
    /// A region for each of the entry's arguments.
    std::vector<int32_t> arguments;
};

/// The comments say what `begin`, `end` and `limit` of a `Finding` hold, if not the bytes that
/// were accessed and the size of the tensor or buffer.
enum class Fault : uint8_t {
    UbOverflow, ///< `end` is the total.
    ReadPastTensor,
    WritePastTensor,
    Unwritten, ///< The first gap; `amount` is the bytes of all, `limit` what a copy dropped there.
    Overlap,
    CacheLine,
    ReadPastBuffer,
    WritePastBuffer,
    Unaligned,     ///< `limit` is the alignment.
    FieldOverflow, ///< `amount` is the number, and `limit` the most that its field holds.
    LacksDtype,    ///< `begin` and `end` are the source's and the target's packed `Element`.
    UnsetLocal,
    UnsetGlobal,
    UnsetQueue,
    QueueExhausted, ///< `limit` is its number of buffers.
    QueueEmpty,
    QueueOverfull, ///< `limit` is its depth.
    FreedTwice,
    TooManyBuffers,
    TilingShort,
    AtomicLeftOn,
    SelectScratch, ///< The scratch area.
    NoScratch,
    Unordered,       ///< `limit` is the buffer's site; `amount` is 1 if the later access writes.
    UnorderedGlobal, ///< The same in a region.
    ReadsTooEarly,   ///< Of bytes that another core writes.
    WaitUnset,       ///< `limit` is the event.
    SetUnawaited,    ///< The same.
    ReadsUnwritten,  ///< The bytes are those of the output.
    WrongResult,     ///< `begin` is the element; `amount` is how many differ.
    Signal,          ///< `limit` is its number.
    DivisionByZero,
    PointerPastTensor,
    Assertion,
    RefusesData, ///< A failed assertion or a null pointer, with each kind of made-up integers.
    Endless,
    BarrierMissed,
    BarrierAboveCores, ///< `end` is the block dim.
    Missing,
    CutShort, ///< `amount` is the steps taken.
};

struct Finding
{
    Fault fault = Fault::Signal;
    /// A region, where it is about global memory.
    int32_t region = none;
    int64_t begin = 0;
    int64_t end = 0;
    int64_t limit = 0;
    int64_t amount = 0;
    int32_t site = none;
    /// Where the buffer was set up, or the other core wrote.
    int32_t otherSite = none;
    int32_t core = none;
    int32_t otherCore = none;
    double got = 0;
    double expected = 0;
    /// Where two pipes meet: that of the later access, and that of the earlier one.
    Pipe pipe = Pipe::Scalar;
    Pipe otherPipe = Pipe::Scalar;
    /// The kernel had looked at its data by then.
    bool afterData = false;
};

/// What one `InitBuffer` gave.
struct BufferRecord
{
    int64_t offset;
    int64_t bytesEach;
    int32_t count;
    int32_t site;
    /// A `Position`.
    int32_t position;
};

struct CoreRecord
{
    int64_t ubBytes = 0;
    int64_t tiles = 0;
};

/// Rows of a region that one tile read or wrote.
struct RangeRecord
{
    int64_t offset;
    int64_t bytes;
    int64_t rows;
    int64_t stride;
    int32_t core;
    int32_t tile;
    int32_t region;
    bool written;
};

constexpr size_t maxRecordedSteps = 2000;

/// One copy, instruction or scalar access. Steps are named by their place in the list.
struct StepRecord
{
    int32_t site = none;
    int32_t bufferSite = none;
    /// Of each other pipe, the last step that it waits for.
    std::array<int32_t, pipeCount> after{none, none, none, none};
    int32_t overtakes = none;
    Pipe pipe = Pipe::Scalar;
};

struct RegionRecord
{
    /// By at least one traced write.
    int64_t coveredBytes = 0;
    /// It changed through a plain pointer, so how much was written is not known.
    bool writtenUntraced = false;
};

struct Report
{
    struct Facts
    {
        /// Every core came to its end.
        bool finished = false;
        /// An element came into a variable of the kernel, so it may have chosen what ran.
        bool sawData = false;
        /// A plain pointer reached global memory, and the kernel was not compiled to report it.
        bool usedPointers = false;
        /// There were too many `ranges` to keep.
        bool rangesDropped = false;
        bool stepsDropped = false;
        /// Of every access to global memory.
        uint64_t digest = 0;
        int64_t ubBytes = 0;
        /// The core whose `buffers` these are.
        int32_t fullestCore = 0;
        /// The first call of a SIMT function.
        int32_t simtSite = none;
    } facts;
    std::vector<Site> sites;
    std::vector<Finding> findings;
    std::vector<BufferRecord> buffers;
    std::vector<CoreRecord> cores;
    std::vector<RangeRecord> ranges;
    std::vector<RegionRecord> regions;
    std::vector<StepRecord> steps;
    /// What is missing, or which assertion failed.
    std::string detail;
    std::string log;
};

/// Sending and receiving are the same walk over a message's parts.
struct Sender
{
    wire::Writer& writer;

    template <class T>
    void value(const T& part)
    {
        writer.value(part);
    }
    template <class T>
    void list(const T& part)
    {
        writer.list(part.data(), part.size());
    }
    template <class T>
    void size(const T& part)
    {
        writer.value(uint64_t{part.size()});
    }
};

struct Receiver
{
    wire::Reader& reader;

    template <class T>
    void value(T& part)
    {
        part = reader.value<T>();
    }
    void list(std::string& part) { part = reader.text(); }
    template <class T>
    void list(std::vector<T>& part)
    {
        reader.list(part);
    }
    template <class T>
    void size(T& part)
    {
        part.resize(reader.count());
    }
};

template <class Channel, class AnyJob>
void passJob(Channel channel, AnyJob& job)
{
    channel.value(job.facts);
    channel.list(job.arguments);
    channel.size(job.regions);
    for (auto& region : job.regions) {
        channel.value(region.facts);
        channel.list(region.content);
        channel.list(region.file);
        channel.list(region.expectedFile);
        channel.list(region.resultFile);
        channel.list(region.members);
    }
}

template <class Channel, class AnyReport>
void passReport(Channel channel, AnyReport& report)
{
    channel.value(report.facts);
    channel.list(report.sites);
    channel.list(report.findings);
    channel.list(report.buffers);
    channel.list(report.cores);
    channel.list(report.ranges);
    channel.list(report.regions);
    channel.list(report.steps);
    channel.list(report.detail);
    channel.list(report.log);
}

} // namespace standin::device
