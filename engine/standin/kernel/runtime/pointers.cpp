#include "pointers.h"

#include "global_access.h"
#include "mapping.h"

#include <unistd.h>

#include <bitset>
#include <utility>

namespace standin::device {
namespace {

constexpr int64_t viewCount = 128;
constexpr size_t maxOverwrites = size_t{1} << 18;
constexpr size_t maxPendingRuns = size_t{1} << 22;

/// One UB, mapped again for each buffer that a pointer was taken to.
struct Views
{
    const uint8_t* ub = nullptr;
    uint8_t* first = nullptr;
    int file = -1;
    std::bitset<viewCount> mapped;
};
std::vector<Views> allViews;

/// Each view lies in the middle of so many addresses.
int64_t viewPitch()
{
    return 2 * roundedUp(machine->arenaBytes(), 1 << 16);
}

void mapView(const Views& views, uint8_t* address)
{
    if (mmap(address, machine->arenaBytes(), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
             views.file, 0)
        == MAP_FAILED)
        throw std::bad_alloc();
}

Views* viewsOf(const Core& core)
{
    static size_t last = 0;
    for (size_t tried = 0; tried < allViews.size(); ++tried, ++last) {
        last %= allViews.size();
        if (allViews[last].ub == core.ub)
            return &allViews[last];
    }
    return nullptr;
}

Views& openViews(const Core& core)
{
    const Views views{
        core.ub, reserve(viewCount * viewPitch(), PROT_NONE), memfd_create("ub", 0), {}};
    const int64_t used = std::min(core.furthestByte, machine->arenaBytes());
    if (ftruncate(views.file, machine->arenaBytes()) != 0
        || pwrite(views.file, core.ub, used, 0) != used)
        throw std::bad_alloc();
    mapView(views, core.ub);
    return allViews.emplace_back(views);
}

/// What one line of a SIMT function accessed in one region.
class Stream
{
public:
    struct Kind
    {
        int32_t site;
        int32_t region;
        Access access;
        bool atomic;
    };

    explicit Stream(const Kind& given)
        : kind(given)
    {
    }

    /// A thread's accesses mostly continue, in order, those of the thread before it.
    void add(int64_t begin, int64_t end, int64_t thread)
    {
        m_cursor = std::exchange(m_thread, thread) == thread ? m_cursor : 0;
        for (const size_t index : {m_cursor, m_cursor - 1, m_runs.size() - 1}) {
            if (index < m_runs.size() && m_runs[index].first <= begin
                && begin <= m_runs[index].second) {
                m_runs[index].second = std::max(m_runs[index].second, end);
                m_cursor = index + 1;
                return;
            }
        }
        m_runs.emplace_back(begin, end);
        m_cursor = m_runs.size();
        if (m_runs.size() >= m_joinAt && joined().size() > maxPendingRuns)
            machine->hurry();
    }

    const std::vector<std::pair<int64_t, int64_t>>& joined()
    {
        std::sort(m_runs.begin(), m_runs.end());
        size_t kept = 0;
        for (const auto& run : m_runs) {
            if (kept > 0 && run.first <= m_runs[kept - 1].second)
                m_runs[kept - 1].second = std::max(m_runs[kept - 1].second, run.second);
            else
                m_runs[kept++] = run;
        }
        m_runs.resize(kept);
        m_joinAt = std::max(m_joinAt, 2 * kept);
        return m_runs;
    }

    Kind kind;

private:
    std::vector<std::pair<int64_t, int64_t>> m_runs;
    size_t m_cursor = 0;
    size_t m_joinAt = size_t{1} << 16;
    int64_t m_thread = none;
};

std::vector<Stream> streams;
/// Counts up while threads run, and is 0 otherwise.
int64_t threadTurn = 0;

Stream& streamOf(const Stream::Kind& kind)
{
    static size_t last = 0;
    for (size_t tried = 0; tried < streams.size(); ++tried, ++last) {
        last %= streams.size();
        if (streams[last].kind.site == kind.site && streams[last].kind.region == kind.region)
            return streams[last];
    }
    return streams.emplace_back(kind);
}

void recordRun(Core& core, const Stream::Kind& kind, int64_t begin, int64_t end, bool cached)
{
    core.tileLog.noteValue(kind.access == Access::Write);
    const GlobalAccess access(core, {machine->regions[kind.region].data() + begin, kind.region},
                              {1, end - begin}, 0, kind.access);
    if (kind.access == Access::Write)
        access.recordWrite(kind.site, cached, kind.atomic);
}

/// A single value that a core put into the workspace, and what was there before.
struct Overwrite
{
    Region* region;
    Write write;
    uint64_t old;
};
std::vector<Overwrite> overwrites;

/// Kernels let every core fill in the same table. Whether a core only repeats what is there shows
/// at the end, since an access is reported before it is made.
bool defers(const Core& core, Region& region, const Stream::Kind& kind, int64_t begin, int64_t end)
{
    if (region.spec().facts.role != Role::Workspace || kind.access != Access::Write || kind.atomic
        || end - begin > 8 || overwrites.size() >= maxOverwrites)
        return false;
    Overwrite& entry = overwrites.emplace_back();
    entry = {&region,
             {begin, end, kind.site, static_cast<uint16_t>(core.index), 0, false, true,
              machine->scheduler.epoch()},
             0};
    std::memcpy(&entry.old, region.data() + begin, end - begin);
    return true;
}

void followIntoRegion(Core& core, int32_t index, int64_t begin, int64_t end, Access access,
                      bool atomic)
{
    Region& region = machine->regions[index];
    const Role role = region.spec().facts.role;
    if (role == Role::Tiling || role == Role::List)
        return;
    const Stream::Kind kind{machine->site(), index, access, atomic};
    const bool isMapped = region.openFor(begin, end, access == Access::Read);
    if (!isMapped && begin >= 0 && end <= region.paddedBytes())
        machine->stop({Fault::CutShort, none, 0, 0, 0, machine->steps()});
    if (begin < 0 || end > region.paddedBytes()) {
        const Finding past{access == Access::Write ? Fault::WritePastTensor : Fault::ReadPastTensor,
                           index, begin, end, region.bytes()};
        isMapped ? machine->note(past) : machine->stop(past);
    } else if (threadTurn > 0) {
        streamOf(kind).add(begin, end, threadTurn);
    } else if (!defers(core, region, kind, begin, end)) {
        recordRun(core, kind, begin, end, !atomic);
    }
    machine->report.facts.sawData |= access == Access::Read;
}

/// Most accesses are to the kernel's own variables.
[[gnu::always_inline]] inline void onAccess(const void* address, int64_t bytes, Access access)
{
    if (address >= &end && machine != nullptr && machine->scheduler.isInCore()
        && !machine->scheduler.isOnStack(address))
        followPointer(enter(pipeOfPointers()), address, bytes, access, false);
}

} // namespace

uint8_t* pointerTo(Core& core, const Local& tensor)
{
    if (static_cast<size_t>(tensor.slot) >= core.slots.size())
        return core.ub + tensor.address;
    Views* found = viewsOf(core);
    Views& views = found != nullptr ? *found : openViews(core);
    const int64_t view = tensor.slot % viewCount;
    uint8_t* start = views.first + view * viewPitch() + viewPitch() / 4;
    if (!views.mapped[view])
        mapView(views, start);
    views.mapped[view] = true;
    return start + tensor.address;
}

Local localAt(const Core& core, const void* pointer)
{
    const Views* views = viewsOf(core);
    if (views == nullptr)
        return {};
    const int64_t pitch = viewPitch();
    const int64_t offset = static_cast<const uint8_t*>(pointer) - views->first;
    const int64_t view = offset / pitch;
    const auto slots = static_cast<int64_t>(core.slots.size());
    if (offset < 0 || view >= std::min(viewCount, slots))
        return {};
    const int64_t slot = view + (slots - 1 - view) / viewCount * viewCount;
    const int64_t address = offset - view * pitch - pitch / 4;
    return {address, core.slots[slot].end - address, static_cast<int32_t>(slot)};
}

Local localAt(uint64_t pointer)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): kernels keep addresses in integers
    return localAt(enter(), reinterpret_cast<const void*>(pointer));
}

void followPointer(Core& core, const void* address, int64_t bytes, Access access, bool atomic)
{
    int32_t index = 0;
    for (const Region& region : machine->regions) {
        if (region.isNear(address)) {
            const int64_t begin = static_cast<const uint8_t*>(address) - region.data();
            return followIntoRegion(core, index, begin, begin + bytes, access, atomic);
        }
        ++index;
    }
    const Local tensor = localAt(core, address);
    if (tensor.slot == none) {
        if (address >= core.ub && address < core.ub + machine->arenaBytes())
            machine->note({Fault::UnsetLocal});
        return;
    }
    if (core.touch(tensor, bytes, access, 1) == nullptr && bytes > 0)
        machine->scheduler.abandon();
    machine->report.facts.sawData |= access == Access::Read;
}

void settlePointerWrites()
{
    for (const auto& [region, write, old] : overwrites) {
        if (std::memcmp(&old, region->data() + write.begin, write.end - write.begin) != 0)
            region->writes.add(write);
    }
}

Pipe pipeOfPointers()
{
    return threadTurn > 0 ? Pipe::Vector : Pipe::Scalar;
}

void beginThread()
{
    ++threadTurn;
}

void endThreads(Core& core)
{
    threadTurn = 0;
    for (Stream& stream : std::exchange(streams, {})) {
        for (const auto& [begin, end] : stream.joined())
            recordRun(core, stream.kind, begin, end, false);
    }
}

} // namespace standin::device

// What -fsanitize=kernel-address calls. The sanitizer's own library is not linked.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_ACCESS_HOOKS(size, parameters, bytes)                                              \
    extern "C" void __asan_load##size##_noabort parameters                                         \
    {                                                                                              \
        standin::device::onAccess(address, bytes, standin::device::Access::Read);                  \
    }                                                                                              \
    extern "C" void __asan_store##size##_noabort parameters                                        \
    {                                                                                              \
        standin::device::onAccess(address, bytes, standin::device::Access::Write);                 \
    }
// NOLINTEND(bugprone-macro-parentheses)
STANDIN_ACCESS_HOOKS(1, (void* address), 1)
STANDIN_ACCESS_HOOKS(2, (void* address), 2)
STANDIN_ACCESS_HOOKS(4, (void* address), 4)
STANDIN_ACCESS_HOOKS(8, (void* address), 8)
STANDIN_ACCESS_HOOKS(16, (void* address), 16)
STANDIN_ACCESS_HOOKS(N, (void* address, int64_t count), count)

extern "C" void __asan_init() {}
extern "C" void __asan_handle_no_return() {}
extern "C" void __asan_before_dynamic_init(const void* /*unit*/) {}
extern "C" void __asan_after_dynamic_init() {}

// clang copies and clears structs through these.
extern "C" void* __asan_memcpy(void* target, const void* source, int64_t bytes)
{
    standin::device::onAccess(source, bytes, standin::device::Access::Read);
    standin::device::onAccess(target, bytes, standin::device::Access::Write);
    return std::memmove(target, source, bytes);
}
extern "C" void* __asan_memmove(void* target, const void* source, int64_t bytes)
    __attribute__((alias("__asan_memcpy")));
extern "C" void* __asan_memset(void* target, int value, int64_t bytes)
{
    standin::device::onAccess(target, bytes, standin::device::Access::Write);
    return std::memset(target, value, bytes);
}
