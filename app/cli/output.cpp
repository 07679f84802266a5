#include "app/cli/output.h"

#include "check/sarif.h"
#include "core/diagnostic_text.h"
#include "core/process.h"
#include "core/text.h"

#include <unistd.h>

#include <condition_variable>

namespace opwright::cli {
namespace {

void put(std::FILE* stream, std::string_view text)
{
    // main() checks the stream for a failed write.
    std::ignore = std::fwrite(text.data(), 1, text.size(), stream);
}

bool isTerminal(std::FILE* stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

} // namespace

void print(std::string_view text)
{
    put(stdout, text);
}

void printStatus(std::string_view line)
{
    std::ignore = std::fflush(stdout);
    put(stderr, formatted("{}\n", line));
}

void printStatus(const Message& line)
{
    printStatus(shown(line));
}

void printDiagnostics(std::span<const Diagnostic> diagnostics, std::FILE* stream)
{
    const bool colour = isTerminal(stream) && environmentVariable("NO_COLOR").empty();
    for (const Diagnostic& diagnostic : diagnostics)
        put(stream, renderText(diagnostic, colour, translator()));
}

bool printedAsSarif(const Arguments& arguments, std::span<const Diagnostic> findings,
                    std::span<const Error> failures)
{
    if (arguments.value("--format") != "sarif")
        return false;
    print(check::sarifLog(findings, failures));
    return true;
}

void printWarning(const Message& text)
{
    printStatus("opwright: warning: " + shown(text));
}

Exit exitFor(std::span<const Diagnostic> diagnostics, bool strict)
{
    const bool warned = strict && countOf(diagnostics, Severity::Warning) > 0;
    return hasErrors(diagnostics) || warned ? Exit::BadInput : Exit::Done;
}

Exit fail(const Error& error)
{
    printStatus("opwright: error: " + shown(error.message));
    return error.kind == Error::Kind::Input ? Exit::BadInput : Exit::BadUsage;
}

ProgressLine::ProgressLine(const Message& label)
{
    if (!isTerminal(stderr))
        return;
    m_thread = std::jthread([label = shown(label), this](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any wakeUp;
        std::unique_lock lock(mutex);
        while (!wakeUp.wait_for(lock, stop, std::chrono::milliseconds(300),
                                [&] { return stop.stop_requested(); })) {
            const std::uint64_t total = m_progress.total();
            put(stderr,
                formatted("\r\x1b[K{} {}{}", label, withThousands(m_progress.done()),
                          total > 0 ? " / " + withThousands(total) : ""));
        }
        put(stderr, "\r\x1b[K");
    });
}

} // namespace opwright::cli
