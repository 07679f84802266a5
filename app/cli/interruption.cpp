#include "app/cli/interruption.h"

#include <array>
#include <csignal>

namespace opwright::cli {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

// NOLINTBEGIN(*-non-const-global-variables): a signal handler can reach nothing else
std::atomic<const Progress*> interruptible = nullptr;
std::atomic<int> caughtSignal = 0;
// NOLINTEND(*-non-const-global-variables)

void cancelWork(int number)
{
    caughtSignal = number;
    interruptible.load()->cancel();
}

/// Leaves alone a signal that is ignored, as under nohup.
void handleEndingSignals(void (*handler)(int))
{
    for (const int number : endingSignals) {
        struct sigaction action = {};
        ::sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = handler;
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        ::sigaction(number, &action, nullptr);
    }
}

} // namespace

Interruption::Interruption(Progress progress)
    : m_progress(std::move(progress))
{
    interruptible = &m_progress;
    handleEndingSignals(cancelWork);
}

Interruption::~Interruption()
{
    handleEndingSignals(SIG_DFL);
    if (caughtSignal != 0)
        std::ignore = std::raise(caughtSignal);
}

} // namespace opwright::cli
