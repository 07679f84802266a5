#include "machine.h"

namespace standin::device {
namespace {

/// An older use is forgotten, which can only hide a finding.
constexpr size_t maxUses = 12;
constexpr size_t maxOpenFlags = 256;

void join(Clock& into, const Clock& other)
{
    for (size_t pipe = 0; pipe < into.size(); ++pipe)
        into[pipe] = std::max(into[pipe], other[pipe]);
}

} // namespace

Clock Pipes::signal(Pipe pipe)
{
    Clock clock = m_known[indexOf(pipe)];
    clock[indexOf(pipe)] = m_signalled[indexOf(pipe)] = m_steps[indexOf(pipe)];
    return clock;
}

void Pipes::await(Pipe pipe, const Clock& clock)
{
    if (pipe != Pipe::Scalar)
        return join(m_known[indexOf(pipe)], clock);
    // The scalar unit hands out all work, so what it waits for, every pipe waits for.
    for (Clock& known : m_known)
        join(known, clock);
}

void Pipes::orderAll()
{
    m_signalled = m_steps;
    m_known.fill(m_steps);
}

bool Pipes::take(std::vector<Flag>& flags, Route route, int32_t event, Clock& clock)
{
    const auto found = std::find_if(flags.begin(), flags.end(), [&](const Flag& flag) {
        return indexOf(flag.route) == indexOf(route) && flag.event == event;
    });
    if (found == flags.end())
        return false;
    clock = found->clock;
    flags.erase(found);
    return true;
}

void Pipes::setFlag(Route route, int32_t event)
{
    if (Clock unused; take(m_awaited, route, event, unused))
        return order(route.from, route.to);
    if (m_set.size() == maxOpenFlags)
        m_set.erase(m_set.begin());
    m_set.push_back({route, event, signal(route.from), machine->site()});
}

void Pipes::waitFlag(Route route, int32_t event)
{
    if (Clock clock; take(m_set, route, event, clock))
        return await(route.to, clock);
    // The set may still come, since a pipe that waits does not hold up the others.
    order(route.from, route.to);
    if (route.from != route.to && m_awaited.size() < maxOpenFlags)
        m_awaited.push_back({route, event, {}, machine->site()});
}

void Pipes::finish(int32_t core) const
{
    for (const Fault fault : {Fault::WaitUnset, Fault::SetUnawaited}) {
        const std::vector<Flag>& flags = fault == Fault::WaitUnset ? m_awaited : m_set;
        const auto flag = std::find_if(flags.begin(), flags.end(), [](const Flag& each) {
            return each.route.from != each.route.to;
        });
        if (flag == flags.end())
            continue;
        Finding unpaired{fault, none, 0, 0, flag->event, 0, flag->site, none, core};
        unpaired.pipe = flag->route.to;
        unpaired.otherPipe = flag->route.from;
        machine->note(unpaired);
    }
}

void Pipes::open()
{
    if (m_pipe == Pipe::Vector) {
        if (!m_isPlain || !m_wasPlain)
            m_known[indexOf(m_pipe)][indexOf(m_pipe)] = m_steps[indexOf(m_pipe)];
        m_wasPlain = m_isPlain;
    }
    m_isOpen = true;
    ++m_steps[indexOf(m_pipe)];
    const bool isNeverNamed = m_pipe == Pipe::Scalar && machine->job.autoSync && !m_records;
    m_site = isNeverNamed ? none : machine->site();
}

bool Pipes::mayOvertake(const Use& earlier, bool writes)
{
    const size_t own = indexOf(m_pipe);
    if (earlier.step <= m_known[own][indexOf(earlier.pipe)])
        return false;
    const Job::Facts& job = machine->job;
    if (earlier.pipe == m_pipe) {
        // Only the 910B is known to overlap its vector instructions.
        const bool vectorsOverlap = !job.autoSync && job.architecture == 2201;
        return earlier.step != m_steps[own]
            && (m_pipe == Pipe::CopyIn || (m_pipe == Pipe::Vector && vectorsOverlap && !writes));
    }
    // The scalar unit has a value that it read before it hands out more work.
    if (earlier.pipe == Pipe::Scalar && !earlier.writes)
        return false;
    if (!job.autoSync || (earlier.pipe != Pipe::Scalar && m_pipe != Pipe::Scalar))
        return true;
    // The vendor's compiler puts a flag here by itself.
    order(earlier.pipe, m_pipe);
    return false;
}

void Pipes::remember(Uses& uses, const Use& use) const
{
    for (Use& old : uses) {
        if (old.pipe != use.pipe || old.writes != use.writes)
            continue;
        if (use.begin <= old.begin && old.end <= use.end) {
            old = use;
            return;
        }
        // No other pipe can tell two steps apart that have no signal between them.
        if (old.site == use.site && old.step > m_signalled[indexOf(use.pipe)]
            && (use.pipe != Pipe::Vector || machine->job.autoSync) && use.begin <= old.end
            && old.begin <= use.end) {
            old = {std::min(old.begin, use.begin),
                   std::max(old.end, use.end),
                   use.writes,
                   use.pipe,
                   use.step,
                   use.site};
            return;
        }
    }
    if (uses.size() == maxUses)
        uses.erase(uses.begin());
    uses.push_back(use);
}

void Pipes::use(Uses& uses, int64_t begin, int64_t end, bool writes, const Finding& where,
                int64_t origin)
{
    if (!m_isOpen)
        open();
    const Use* overtaken = nullptr;
    for (const Use& earlier : uses) {
        if ((writes || earlier.writes) && begin < earlier.end && earlier.begin < end
            && mayOvertake(earlier, writes))
            overtaken = &earlier;
    }
    if (m_records)
        record(overtaken, writes, where.region == none ? static_cast<int32_t>(where.limit) : none);
    if (overtaken != nullptr) {
        Finding finding = where;
        finding.begin = std::max(begin, overtaken->begin) - origin;
        finding.end = std::min(end, overtaken->end) - origin;
        finding.amount = writes ? 1 : 0;
        finding.otherSite = overtaken->site;
        finding.pipe = m_pipe;
        finding.otherPipe = overtaken->pipe;
        machine->note(finding);
        // As if the missing wait were here, so that it is reported once and not for all that
        // follow.
        if (!m_records)
            order(overtaken->pipe, m_pipe);
    }
    remember(uses, {begin, end, writes, m_pipe, m_steps[indexOf(m_pipe)], m_site});
}

int32_t Pipes::recordOf(Pipe pipe, int64_t step) const
{
    const std::vector<int32_t>& places = m_recorded[indexOf(pipe)];
    return step > 0 && step <= static_cast<int64_t>(places.size()) ? places[step - 1] : none;
}

void Pipes::record(const Use* overtaken, bool writes, int32_t bufferSite)
{
    std::vector<StepRecord>& steps = machine->report.steps;
    const size_t own = indexOf(m_pipe);
    if (recordOf(m_pipe, m_steps[own]) == none) {
        if (steps.size() == maxRecordedSteps) {
            machine->report.facts.stepsDropped = true;
            m_records = false;
            return;
        }
        m_recorded[own].push_back(static_cast<int32_t>(steps.size()));
        steps.push_back({m_site, bufferSite});
    }
    StepRecord& step = steps.back();
    step.pipe = m_pipe;
    if (bufferSite != none && (writes || step.bufferSite == none))
        step.bufferSite = bufferSite;
    for (size_t pipe = 0; pipe < pipeCount; ++pipe)
        step.after[pipe] =
            pipe == own ? none : recordOf(static_cast<Pipe>(pipe), m_known[own][pipe]);
    if (overtaken != nullptr)
        step.overtakes = recordOf(overtaken->pipe, overtaken->step);
}

void setFlag(Route route, int32_t event)
{
    enter().pipes.setFlag(route, event);
}

void waitFlag(Route route, int32_t event)
{
    enter().pipes.waitFlag(route, event);
}

void orderPipes(Route route)
{
    enter().pipes.order(route.from, route.to);
}

void orderAllPipes()
{
    enter().pipes.orderAll();
}

int32_t freeEvent(Route route, bool takes)
{
    uint64_t& taken = enter().pipes.takenEvents(route);
    const int event = __builtin_ctzll(~taken | uint64_t{1} << 63U);
    taken |= takes ? uint64_t{1} << event : 0;
    return event;
}

void releaseEvent(Route route, int32_t event)
{
    enter().pipes.takenEvents(route) &= ~(uint64_t{1} << (event & 63));
}

void lockMutex(Pipe pipe, uint8_t id)
{
    Pipes& pipes = enter().pipes;
    pipes.await(pipe, pipes.mutex(id));
}

void unlockMutex(Pipe pipe, uint8_t id)
{
    Pipes& pipes = enter().pipes;
    join(pipes.mutex(id), pipes.signal(pipe));
}

uint8_t takeMutex()
{
    uint32_t& taken = enter().takenMutexes;
    const int id = __builtin_ctz(~taken | 1U << 31U);
    taken |= 1U << id;
    return static_cast<uint8_t>(id);
}

void releaseMutex(uint8_t id)
{
    enter().takenMutexes &= ~(1U << (id & 31U));
}

} // namespace standin::device
