#include "../../runtime/mapping.h"
#include "../../runtime/pointers.h"
#include "../../simt/instructions.h"

#include <deque>

namespace standin::device::simt {
namespace {

constexpr int64_t maxThreads = 2048;
constexpr int64_t threadStackBytes = int64_t{128} << 10;

/// A stack, which runs one thread after another until one has to wait.
struct Fiber
{
    ucontext_t context{};
    const void* frame = nullptr;
    int64_t thread = 0;
    /// Of a call that the warp makes together.
    int32_t site = none;
    Meeting meeting;
};

/// The threads of one call. Where none waits, all run in turn on the core's own stack.
class Block
{
public:
    Block(int64_t count, void (*body)(void*), void* arguments)
        : m_count(count)
        , m_body(body)
        , m_arguments(arguments)
        , m_fibers(1)
        , m_current(&m_fibers.front())
    {
    }

    [[gnu::noinline]] void work()
    {
        m_current->frame = __builtin_frame_address(0);
        while (m_started < m_count) {
            m_current->thread = m_started++;
            becomeCurrent();
            m_body(m_arguments);
        }
        leave();
    }

    void waitForAll()
    {
        m_atBarrier.push_back(m_current);
        leave();
    }

    Meeting meet(uint64_t value)
    {
        Fiber& own = *m_current;
        const auto lane = static_cast<int32_t>(own.thread % warpSize);
        own.site = machine->site();
        own.meeting = {0, lane};
        own.meeting.values[lane] = value;
        m_inWarpCall.push_back(&own);
        leave();
        return own.meeting;
    }

private:
    void becomeCurrent() const
    {
        const auto thread = static_cast<uint32_t>(m_current->thread);
        threadIdx = {thread % blockDim.x, thread / blockDim.x % blockDim.y,
                     thread / blockDim.x / blockDim.y};
        machine->outermostFrame = m_current->frame;
        beginThread();
    }

    void leave()
    {
        Fiber* const own = m_current;
        m_current = next();
        if (m_current != own) {
            machine->spend(4);
            swapcontext(&own->context, &m_current->context);
        }
        becomeCurrent();
    }

    /// Once all have ended, it is the core's own.
    Fiber* next()
    {
        if (m_started < m_count)
            return spawn();
        if (m_ready.empty() && !m_inWarpCall.empty())
            releaseWarps();
        if (m_ready.empty())
            m_ready.swap(m_atBarrier);
        if (m_ready.empty())
            return &m_fibers.front();
        Fiber* const fiber = m_ready.front();
        m_ready.pop_front();
        return fiber;
    }

    Fiber* spawn();

    void releaseWarps()
    {
        std::vector<Meeting> warps(maxThreads / warpSize);
        std::vector<int32_t> sites(warps.size(), none);
        for (const Fiber* fiber : m_inWarpCall) {
            const int64_t warp = fiber->thread / warpSize;
            if (sites[warp] != none && sites[warp] != fiber->site)
                machine->stopFor(Fault::Missing,
                                 "a warp whose threads are in different warp calls");
            sites[warp] = fiber->site;
            const int32_t lane = fiber->meeting.ownLane;
            warps[warp].present |= 1U << lane;
            warps[warp].values[lane] = fiber->meeting.values[lane];
        }
        for (Fiber* fiber : m_inWarpCall) {
            Meeting& meeting = warps[fiber->thread / warpSize];
            meeting.ownLane = fiber->meeting.ownLane;
            fiber->meeting = meeting;
        }
        m_ready.swap(m_inWarpCall);
    }

    int64_t m_count;
    int64_t m_started = 0;
    void (*m_body)(void*);
    void* m_arguments;
    std::deque<Fiber> m_fibers;
    Fiber* m_current;
    std::deque<Fiber*> m_ready;
    std::deque<Fiber*> m_atBarrier;
    std::deque<Fiber*> m_inWarpCall;
};

/// No other core runs until its threads have ended.
Block* runningBlock = nullptr;

Fiber* Block::spawn()
{
    static uint8_t* const stacks = reserve(maxThreads * threadStackBytes);
    machine->scheduler.addThreadStacks(stacks, maxThreads * threadStackBytes);
    ucontext_t& context = m_fibers.emplace_back().context;
    getcontext(&context);
    context.uc_stack.ss_sp = stacks + (m_fibers.size() - 1) * threadStackBytes;
    context.uc_stack.ss_size = threadStackBytes;
    makecontext(&context, [] { runningBlock->work(); }, 0);
    return &m_fibers.back();
}

Block& blockOfThread()
{
    if (runningBlock == nullptr)
        machine->stopFor(Fault::Missing, "a SIMT call outside a SIMT function");
    return *runningBlock;
}

} // namespace

void runThreads(const Dimensions& threads, void (*body)(void*), void* arguments)
{
    Core& core = enter();
    const __uint128_t count = __uint128_t{threads.x} * threads.y * threads.z;
    if (count > maxThreads)
        machine->stopFor(Fault::Assertion, "a SIMT function has at most 2,048 threads");
    if (runningBlock != nullptr)
        machine->stopFor(Fault::Missing, "a SIMT function that starts another");
    if (machine->report.facts.simtSite == none)
        machine->report.facts.simtSite = machine->site();
    blockDim = threads;
    blockIdx = {static_cast<uint32_t>(core.index), 0, 0};
    gridDim = {static_cast<uint32_t>(machine->job.blockDim)};
    if (count == 0)
        return;
    Block block(static_cast<int64_t>(count), body, arguments);
    runningBlock = &block;
    block.work();
    runningBlock = nullptr;
    machine->outermostFrame = nullptr;
    enter();
    endThreads(core);
}

void waitForThreads()
{
    enter();
    blockOfThread().waitForAll();
}

Meeting meetWarp(const void* value, int64_t bytes)
{
    enter();
    uint64_t word = 0;
    std::memcpy(&word, value, std::min<size_t>(bytes, sizeof word));
    return blockOfThread().meet(word);
}

} // namespace standin::device::simt
