#pragma once

#include "core.h"

#include <ucontext.h>

#include <memory>

namespace standin::device {

/// Runs the cores one after another, each as a coroutine. One that has to wait for the others
/// keeps its stack and its UB; one that ends passes them on.
class Scheduler
{
public:
    static constexpr int64_t stackBytes = int64_t{4} << 20;

    /// Whether every core came to its end.
    bool run(const std::vector<uint8_t*>& arguments);
    /// Until `cores` cores wait, or with 0 all.
    void wait(int64_t cores);
    /// For a core that polls global memory: lets the others go on, or else begins a new epoch.
    void pause();
    /// Ends the run from within a core, or from a signal.
    [[noreturn]] void abandon();

    Core& core() { return m_current->core; }
    bool isInCore() const { return m_current != nullptr; }
    bool isOnStack(const void* address) const;
    /// Where the threads of a SIMT function have theirs.
    void addThreadStacks(const uint8_t* first, int64_t bytes)
    {
        m_threadStacks = first;
        m_threadStacksEnd = first + bytes - 2 * sizeof(void*);
    }
    int32_t startedCores() const { return m_startedCores; }
    bool hasPolled() const { return m_hasPolled; }
    uint32_t epoch() const { return m_epoch; }

private:
    enum class State : uint8_t { Ready, Waiting, Polling, Done };

    struct Room
    {
        uint8_t* stack = nullptr;
        uint8_t* ub = nullptr;
    };

    struct Task
    {
        Core core;
        Room room;
        State state = State::Ready;
        int64_t awaited = 0;
        int32_t barrierSite = none;
        ucontext_t context{};
    };

    static void playCore();
    std::unique_ptr<Task> start(int32_t index);
    /// Keeps the task unless it ends.
    void resume(std::unique_ptr<Task> task);
    bool releaseBarrier();

    const std::vector<uint8_t*>* m_arguments = nullptr;
    std::vector<std::unique_ptr<Task>> m_suspended;
    std::vector<Room> m_spareRooms;
    Task* m_current = nullptr;
    const uint8_t* m_threadStacks = nullptr;
    const uint8_t* m_threadStacksEnd = nullptr;
    ucontext_t m_home{};
    uint32_t m_epoch = 0;
    int32_t m_startedCores = 0;
    int32_t m_lastEnded = none;
    bool m_hasPolled = false;
    bool m_abandoned = false;
};

} // namespace standin::device
