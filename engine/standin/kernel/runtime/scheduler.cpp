#include "machine.h"
#include "mapping.h"
#include "verdict.h"

#include <cstdlib>
#include <utility>

namespace standin::device {

void Scheduler::playCore()
{
    Scheduler& scheduler = machine->scheduler;
    launch(scheduler.m_arguments->data());
    scheduler.m_current->state = State::Done;
}

std::unique_ptr<Scheduler::Task> Scheduler::start(int32_t index)
{
    auto task = std::make_unique<Task>();
    if (m_spareRooms.empty()) {
        constexpr int64_t guard = 65536;
        m_spareRooms.push_back({reserve(stackBytes), reserve(machine->arenaBytes())});
        mprotect(m_spareRooms.back().stack, guard, PROT_NONE);
    }
    task->room = m_spareRooms.back();
    m_spareRooms.pop_back();
    m_startedCores = index + 1;
    task->core.index = index;
    task->core.ub = task->room.ub;
    if (machine->job.followsPipes)
        task->core.stale.add({0, machine->arenaBytes()});
    task->core.globalUses.resize(machine->regions.size());
    if (index == machine->job.recordedCore)
        task->core.pipes.startRecording();
    getcontext(&task->context);
    task->context.uc_stack.ss_sp = task->room.stack;
    task->context.uc_stack.ss_size = stackBytes;
    task->context.uc_link = &m_home;
    makecontext(&task->context, playCore, 0);
    return task;
}

void Scheduler::resume(std::unique_ptr<Task> task)
{
    m_current = task.get();
    swapcontext(&m_home, &task->context);
    m_current = nullptr;
    machine->report.cores[task->core.index] = {task->core.mostBytes, task->core.tileLog.tiles()};
    if (task->state != State::Done) {
        m_suspended.push_back(std::move(task));
        return;
    }
    judgeCore(task->core);
    m_lastEnded = task->core.index;
    m_spareRooms.push_back(task->room);
}

bool Scheduler::releaseBarrier()
{
    const Task& first = *m_suspended.front();
    const bool polls = std::any_of(m_suspended.begin(), m_suspended.end(),
                                   [](const auto& task) { return task->state == State::Polling; });
    const int64_t needed = first.awaited > 0 ? first.awaited : machine->job.blockDim;
    if (!polls && static_cast<int64_t>(m_suspended.size()) < needed) {
        machine->note({Fault::BarrierMissed, none, 0, static_cast<int64_t>(m_suspended.size()),
                       needed, 0, first.barrierSite, none, first.core.index, m_lastEnded});
        return false;
    }
    ++m_epoch;
    for (std::unique_ptr<Task>& task : std::exchange(m_suspended, {})) {
        if (m_abandoned || (polls && task->state == State::Waiting))
            m_suspended.push_back(std::move(task));
        else
            resume(std::move(task));
    }
    return true;
}

bool Scheduler::run(const std::vector<uint8_t*>& arguments)
{
    m_arguments = &arguments;
    for (int32_t index = 0; index < machine->job.blockDim && !m_abandoned; ++index)
        resume(start(index));
    while (!m_abandoned && !m_suspended.empty())
        m_abandoned = !releaseBarrier() || m_abandoned;
    return !m_abandoned;
}

void Scheduler::wait(int64_t cores)
{
    const Job::Facts& job = machine->job;
    if (cores == 0 && job.blockDim > job.cores)
        machine->stop({Fault::BarrierAboveCores, none, 0, job.blockDim, job.cores});
    m_current->state = State::Waiting;
    m_current->awaited = cores;
    m_current->barrierSite = machine->site();
    machine->spend(20);
    swapcontext(&m_current->context, &m_home);
}

void Scheduler::pause()
{
    m_hasPolled = true;
    if (static_cast<int64_t>(m_suspended.size()) >= machine->job.cores)
        return;
    m_current->state = State::Polling;
    swapcontext(&m_current->context, &m_home);
}

void Scheduler::abandon()
{
    m_abandoned = true;
    if (m_current != nullptr)
        setcontext(&m_home);
    std::_Exit(EXIT_FAILURE);
}

bool Scheduler::isOnStack(const void* address) const
{
    if (address >= m_threadStacks && address < m_threadStacksEnd)
        return true;
    return m_current != nullptr && address >= m_current->room.stack
        && address < m_current->room.stack + stackBytes - 2 * sizeof(void*);
}

void barrier(int64_t cores)
{
    enter().pipes.orderAll();
    machine->scheduler.wait(cores);
}

int64_t blockIndex()
{
    return enter().index;
}

int64_t blockCount()
{
    return machine->job.blockDim;
}

} // namespace standin::device
