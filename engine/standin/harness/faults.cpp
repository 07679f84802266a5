#include "checkpoint.h"
#include "harness.h"

#include <execinfo.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

namespace standin {
namespace {

Shared* faultRecord = nullptr;

/// The frames that `backtrace` gives before the interrupted one: this, the handler, the return.
constexpr int handlerFrames = 3;

[[gnu::noinline]] void recordStack()
{
    void* frames[maxStackFrames];
    const int count = backtrace(frames, maxStackFrames);
    for (int index = handlerFrames; index < count; ++index) {
        // A caller's address is that of the instruction after its call, maybe on another line.
        const uint64_t back = index == handlerFrames ? 0 : 1;
        faultRecord->frames[faultRecord->frameCount++] =
            reinterpret_cast<uint64_t>(frames[index]) - back;
    }
}

void onSignal(int number, siginfo_t* cause, void* /*context*/)
{
    if (number == SIGSEGV && cause->si_code == SEGV_ACCERR
        && Checkpoint::admitsWrite(cause->si_addr))
        return;
    std::signal(number, SIG_DFL);
    recordStack();
    raise(number);
}

[[noreturn]] void endCase(wire::Ending ending, const char* detail)
{
    if (faultRecord != nullptr) {
        faultRecord->ending = ending;
        std::snprintf(faultRecord->detail, sizeof faultRecord->detail, "%s", detail);
    }
    std::abort();
}

void onTerminate()
{
    try {
        if (const std::exception_ptr thrown = std::current_exception())
            std::rethrow_exception(thrown);
    } catch (const std::exception& error) {
        endCase(wire::Ending::Threw, error.what());
    } catch (...) {
        endCase(wire::Ending::Threw, "?");
    }
    std::abort();
}

} // namespace

void prepareStackTraces()
{
    void* frame = nullptr;
    backtrace(&frame, 1);
}

void watchForFaults(Shared& shared)
{
    faultRecord = &shared;
    // The handler needs a stack of its own to report that the usual one overflowed.
    stack_t stack{};
    stack.ss_size = size_t{128} << 10;
    stack.ss_sp =
        mmap(nullptr, stack.ss_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    sigaltstack(&stack, nullptr);

    struct sigaction action = {};
    action.sa_sigaction = onSignal;
    action.sa_flags = SA_ONSTACK | SA_SIGINFO;
    for (const int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGXCPU, SIGXFSZ})
        sigaction(number, &action, nullptr);
    std::set_terminate(onTerminate);
}

void missing(const char* name)
{
    endCase(wire::Ending::Missing, name);
}

} // namespace standin

/// What -fsanitize=integer-divide-by-zero calls. ARM divides by zero without a trap, so this gives
/// every host the ending that x86-64 has. The sanitizer's own library is not linked.
extern "C" void __ubsan_handle_divrem_overflow(void* /*place*/, void* /*dividend*/,
                                               void* /*divisor*/)
{
    raise(SIGFPE);
}
