#pragma once

#include "region.h"
#include "scheduler.h"

namespace standin::device {

/// The device for one job: its memory, its cores, and the report that grows as they run.
class Machine
{
public:
    explicit Machine(const Job& given);

    void run();

    /// Adds a finding, at the current call and core unless it names them. Of those that one line
    /// gives about one thing, the one that reaches furthest is kept.
    void note(Finding finding);
    [[noreturn]] void stop(const Finding& finding);
    [[noreturn]] void stopFor(Fault fault, const char* detail);
    /// The number of the current call's stack, or of another.
    int32_t site();
    int32_t siteOf(const Site& stack);

    /// `frame` is that of the runtime's function which the kernel called.
    void arriveFrom(void* const* frame)
    {
        m_callerFrame = frame[0];
        m_returnAddress = frame[1];
        spend(1);
    }
    void spend(int64_t steps)
    {
        m_steps += steps;
        if (m_steps > m_nextReview)
            review();
    }
    int64_t steps() const { return m_steps; }
    /// The next step is the last. Safe in a signal handler.
    void hurry()
    {
        m_isHurried = true;
        m_nextReview = 0;
    }
    /// Tells an endless loop, and a core that polls, from one that makes progress.
    void noteAccess(uint64_t identity);

    /// How much of a core's UB is there, which is more than the chip has.
    int64_t arenaBytes() const { return m_arenaBytes; }
    int64_t tensorBytes() const;

    const Job::Facts job;
    std::vector<Region> regions;
    Scheduler scheduler;
    Report report;
    /// The kernel put tensors at addresses of its own choice.
    bool placedBuffers = false;
    /// Where a site ends, so that it is the same for all SIMT threads.
    const void* outermostFrame = nullptr;

private:
    /// Ends a run that is endless, out of steps, or so slow that it will be.
    void review();
    /// The furthest that the kernel has come through its cores or through a tensor, from 0 to 1.
    double progress() const;

    std::vector<uint8_t*> m_arguments;
    int64_t m_arenaBytes;
    void* m_callerFrame = nullptr;
    void* m_returnAddress = nullptr;
    int32_t m_lastSite = 0;
    int64_t m_steps = 0;
    volatile int64_t m_nextReview;
    volatile bool m_isHurried = false;
    std::array<uint64_t, 8> m_recentAccesses{};
    size_t m_newAccesses = 0;
    int64_t m_repeatedAccesses = 0;
};

/// The one of this process.
inline Machine* machine = nullptr;

/// Each function that a kernel calls begins with this, so that a finding knows the call's place
/// and pipe.
/// Kernels are compiled unoptimised, and so with a chain of frame pointers.
[[gnu::always_inline]] inline Core& enter(Pipe pipe = Pipe::Vector)
{
    machine->arriveFrom(static_cast<void* const*>(__builtin_frame_address(0)));
    Core& core = machine->scheduler.core();
    core.pipes.select(pipe);
    return core;
}

inline Local movedBy(Local tensor, int64_t bytes)
{
    tensor.address += bytes;
    return tensor;
}

} // namespace standin::device
