#include "harness.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <ctime>

namespace standin {
namespace {

/// A case that waits instead of computing is given this many times as long.
constexpr double waitingAllowance = 10;
/// Of the time, once a run has had its patient hangs.
constexpr double impatientShare = 0.01;

double secondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

sigset_t childSignal()
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    return signals;
}

bool endsSoon(pid_t worker, int& status)
{
    const sigset_t signals = childSignal();
    const timespec pause{0, 20'000'000};
    sigtimedwait(&signals, nullptr, &pause);
    return waitpid(worker, &status, WNOHANG) == worker;
}

/// Waits for the worker's end, and brings that about if one case takes too long. Processor time
/// is what counts, so a busy machine does not make a hang. True if the worker was stopped.
bool watch(pid_t worker, const Shared& shared, double seconds, int& status)
{
    clockid_t workerClock = CLOCK_MONOTONIC;
    clock_getcpuclockid(worker, &workerClock);
    size_t watched = SIZE_MAX;
    double computingEnd = 0;
    double waitingEnd = 0;
    int warnings = 0;
    while (!endsSoon(worker, status)) {
        if (warnings == 0 && watched != shared.current) {
            watched = shared.current;
            computingEnd = secondsOn(workerClock) + seconds;
            waitingEnd = secondsOn(CLOCK_MONOTONIC) + std::max(seconds, 0.5) * waitingAllowance;
        } else if (warnings > 0 || secondsOn(workerClock) > computingEnd
                   || secondsOn(CLOCK_MONOTONIC) > waitingEnd) {
            // The first signal asks where it is.
            kill(worker, ++warnings < 50 ? SIGXCPU : SIGKILL);
        }
    }
    return warnings > 0;
}

void recordFault(const Run& run, bool stopped, int status)
{
    const Shared& shared = *run.shared;
    wire::Outcome outcome{};
    outcome.inInference = shared.inInference;
    outcome.outputsEmpty = shared.outputsEmpty;
    outcome.ending = stopped ? wire::Ending::Hung : shared.ending;
    if (outcome.ending == wire::Ending::Crashed && !WIFSIGNALED(status))
        outcome.ending = wire::Ending::Exited;
    outcome.code =
        static_cast<uint16_t>(WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    run.record(outcome, shared.frames, std::min(shared.frameCount, maxStackFrames), {},
               {shared.detail, strnlen(shared.detail, sizeof shared.detail)});
}

} // namespace

void supervise(const Run& run)
{
    Shared& shared = *run.shared;
    const sigset_t signals = childSignal();
    sigprocmask(SIG_BLOCK, &signals, nullptr);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prepareStackTraces();
    for (size_t hangs = 0; shared.current < run.cases.size();) {
        shared.ending = wire::Ending::Crashed;
        shared.detail[0] = '\0';
        shared.frameCount = 0;
        shared.retired = false;
        const pid_t worker = fork();
        if (worker < 0)
            _exit(EXIT_FAILURE);
        if (worker == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            watchForFaults(shared);
            work(run);
            shared.retired = true;
            _exit(EXIT_SUCCESS);
        }
        int status = 0;
        const double share = hangs < run.schedule.patientHangs ? 1 : impatientShare;
        const bool stopped = watch(worker, shared, run.schedule.secondsPerCase * share, status);
        hangs += stopped ? 1 : 0;
        if (!shared.retired && shared.current < run.cases.size())
            recordFault(run, stopped, status);
    }
    run.flush();
}

} // namespace standin
