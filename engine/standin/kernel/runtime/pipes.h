#pragma once

#include "../instructions.h"
#include "../protocol.h"

namespace standin::device {

/// For each pipe, the number of the last of its steps that is known to have finished.
using Clock = std::array<int64_t, pipeCount>;

/// Bytes that a step read or wrote.
struct Use
{
    int64_t begin = 0;
    int64_t end = 0;
    bool writes = false;
    Pipe pipe = Pipe::Scalar;
    /// Of the step on its pipe, from 1.
    int64_t step = 0;
    int32_t site = none;
};

/// The latest uses of one buffer or region, as far as a later step could still overtake them.
using Uses = std::vector<Use>;

/// What orders the pipes of one core. Here each step ends before the next begins, so the order that
/// a device would keep is followed with a vector clock for each pipe.
class Pipes
{
public:
    /// The call that the kernel has just made works on `pipe`. It is a step once it uses memory.
    void select(Pipe pipe)
    {
        m_pipe = pipe;
        m_isOpen = false;
        m_isPlain = false;
    }
    /// The call is one instruction. Any other vector call may have barriers of its own inside.
    void markPlain()
    {
        m_isPlain = !m_isLibraryCall;
        m_isLibraryCall = false;
    }
    /// The next instruction only stands for a high-level call.
    void markLibraryCall() { m_isLibraryCall = true; }

    /// Reports the earlier uses that the current step may overtake, and adds its own. `where` has
    /// the fault, and says in which buffer or region; `origin` is where that begins.
    void use(Uses& uses, int64_t begin, int64_t end, bool writes, const Finding& where,
             int64_t origin);

    /// What a pipe knows once it has finished all that it was given so far.
    Clock signal(Pipe pipe);
    void await(Pipe pipe, const Clock& clock);
    void order(Pipe first, Pipe then) { await(then, signal(first)); }
    void orderAll();

    void setFlag(Route route, int32_t event);
    void waitFlag(Route route, int32_t event);
    /// A bit for each event of a route that `AllocEventID` has given out.
    uint64_t& takenEvents(Route route) { return m_takenEvents[indexOf(route)]; }
    Clock& mutex(uint8_t id) { return m_mutexes[id % m_mutexes.size()]; }
    /// Reports a wait or a set that has no partner.
    void finish(int32_t core) const;

    void startRecording() { m_records = true; }

private:
    struct Flag
    {
        Route route;
        int32_t event;
        Clock clock;
        int32_t site;
    };

    static size_t indexOf(Pipe pipe) { return static_cast<size_t>(pipe); }
    static size_t indexOf(Route route)
    {
        return indexOf(route.from) * pipeCount + indexOf(route.to);
    }
    /// Takes the oldest such flag out of `flags`, if there is one.
    static bool take(std::vector<Flag>& flags, Route route, int32_t event, Clock& clock);

    void open();
    bool mayOvertake(const Use& earlier, bool writes);
    void remember(Uses& uses, const Use& use) const;
    void record(const Use* overtaken, bool writes, int32_t bufferSite);
    int32_t recordOf(Pipe pipe, int64_t step) const;

    /// For each pipe: how many steps it has, and how many it had at its last signal.
    Clock m_steps{};
    Clock m_signalled{};
    /// For each pipe, what its next step waits for.
    std::array<Clock, pipeCount> m_known{};
    std::vector<Flag> m_set;
    std::vector<Flag> m_awaited;
    std::array<uint64_t, size_t{pipeCount} * pipeCount> m_takenEvents{};
    std::array<Clock, 32> m_mutexes{};

    Pipe m_pipe = Pipe::Scalar;
    int32_t m_site = none;
    bool m_isOpen = false;
    bool m_isPlain = false;
    bool m_wasPlain = false;
    bool m_isLibraryCall = false;

    bool m_records = false;
    /// For each pipe and each of its steps, its place among the report's.
    std::array<std::vector<int32_t>, pipeCount> m_recorded;
};

} // namespace standin::device
