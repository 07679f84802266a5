#include "signals.h"

#include "machine.h"

#include <execinfo.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>

namespace standin::device {
namespace {

constexpr double tickSeconds = 0.25;
/// A kernel that calls nothing for so long has hung, unless plain pointers keep it busy.
constexpr double silentSeconds = 1.5;
constexpr int64_t busyBytes = 4096;

[[noreturn, gnu::always_inline]] inline void stopAtSignal(Finding finding)
{
    // The handler and the system's return from it come first.
    constexpr int handlerFrames = 2;
    void* frames[handlerFrames + std::tuple_size_v<Site>] = {};
    backtrace(frames, std::size(frames));
    Site stack{};
    for (size_t index = 0; index < stack.size(); ++index)
        stack[index] = reinterpret_cast<uint64_t>(frames[handlerFrames + index]) - (index > 0);
    finding.site = machine->siteOf(stack);
    machine->stop(finding);
}

void onFault(int number, siginfo_t* info, void* /*context*/)
{
    int32_t index = 0;
    for (Region& region : machine->regions) {
        if (number == SIGSEGV && region.isNear(info->si_addr)) {
            machine->report.facts.usedPointers = true;
            if (!region.admit(info->si_addr)) {
                const int64_t offset = static_cast<uint8_t*>(info->si_addr) - region.data();
                stopAtSignal({Fault::PointerPastTensor, index, offset, offset, region.bytes()});
            }
            machine->report.facts.sawData = true;
            if (region.wasWrittenUntraced() && region.bytes() > maxValueBytes)
                stopAtSignal({Fault::CutShort, none, 0, 0, 0, machine->steps()});
            return;
        }
        ++index;
    }
    const auto address = reinterpret_cast<int64_t>(info->si_addr);
    stopAtSignal({Fault::Signal, none, address, address, number});
}

void onTick(int /*number*/, siginfo_t* /*info*/, void* /*context*/)
{
    static double seconds = 0;
    static double lastStepAt = 0;
    static int64_t steps = 0;
    seconds += tickSeconds;
    if (steps != machine->steps())
        lastStepAt = seconds;
    steps = machine->steps();
    if (seconds > machine->job.maxSeconds)
        machine->hurry();
    if (!machine->scheduler.isInCore() || seconds - lastStepAt < silentSeconds)
        return;
    const bool busy = machine->tensorBytes() > busyBytes
        && (machine->job.computesValues || machine->report.facts.sawData);
    if (!busy || seconds > machine->job.maxSeconds)
        stopAtSignal({busy ? Fault::CutShort : Fault::Endless, none, 0, 0, 0, steps});
}

void handle(int number, void (*handler)(int, siginfo_t*, void*))
{
    struct sigaction action = {};
    action.sa_sigaction = handler;
    action.sa_flags = SA_ONSTACK | SA_SIGINFO | SA_RESTART;
    sigaction(number, &action, nullptr);
}

template <class Resource>
void limit(Resource resource, int64_t amount)
{
    const rlimit both{static_cast<rlim_t>(amount), static_cast<rlim_t>(amount)};
    setrlimit(resource, &both);
}

} // namespace

void prepareUnwinding()
{
    void* frame = nullptr;
    backtrace(&frame, 1);
}

void guardRun()
{
    // The handlers need a stack of their own to report that a core's overflowed.
    static char room[size_t{128} << 10];
    stack_t stack{};
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
        handle(number, onFault);
    handle(SIGPROF, onTick);
    const timeval tick{0, static_cast<suseconds_t>(tickSeconds * 1e6)};
    const itimerval timer{tick, tick};
    setitimer(ITIMER_PROF, &timer, nullptr);

    // These end a process that no longer answers the ticks.
    const auto seconds = static_cast<int64_t>(machine->job.maxSeconds) + 20;
    limit(RLIMIT_CPU, seconds);
    alarm(20 * seconds);
    // A tensor of which only the start is known is mapped whole, though little of it is touched.
    int64_t mapped = 0;
    for (const Region& region : machine->regions)
        mapped += region.holdsValues() ? region.bytes() : 0;
    limit(RLIMIT_DATA, mapped + 2 * maxValueBytes);
    limit(RLIMIT_FSIZE, 2 * maxValueBytes);
    limit(RLIMIT_CORE, 0);
}

} // namespace standin::device

/// What -fsanitize=integer-divide-by-zero calls. The sanitizer's own library is not linked.
extern "C" void __ubsan_handle_divrem_overflow(void* /*place*/, void* /*dividend*/,
                                               void* /*divisor*/)
{
    using namespace standin::device;
    enter();
    machine->stop({Fault::DivisionByZero});
}
