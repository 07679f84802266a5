#pragma once

#include "app/cli/command.h"
#include "app/cli/interruption.h"
#include "app/cli/language.h"
#include "core/diagnostic.h"
#include "core/progress.h"
#include "core/result.h"

#include <cstdio>
#include <span>
#include <string_view>
#include <thread>

namespace opwright::cli {

/// A result, to standard output.
void print(std::string_view text);
/// A line about the work, to standard error.
void printStatus(std::string_view line);
void printStatus(const Message& line);
/// As text, coloured on a terminal. Where they are not the command's result, pass `stderr`.
void printDiagnostics(std::span<const Diagnostic> diagnostics, std::FILE* stream = stdout);
/// If `--format` is "sarif", prints `findings` so and says that it did. `failures` are what kept
/// the command from checking everything.
bool printedAsSarif(const Arguments& arguments, std::span<const Diagnostic> findings,
                    std::span<const Error> failures = {});
void printWarning(const Message& text);
/// Reports `error` and gives the exit code for it.
Exit fail(const Error& error);
inline Exit fail(const Failure& failure)
{
    return fail(failure.value());
}
/// Errors fail a command, and so do warnings if it is `strict`.
Exit exitFor(std::span<const Diagnostic> diagnostics, bool strict);

/// While it lives, shows the progress of work that lasts, if standard error is a terminal, and
/// lets Ctrl+C stop that work in good order. Use the work's result only after it is gone.
class ProgressLine
{
public:
    explicit ProgressLine(const Message& label);

    const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    Interruption m_interruption{m_progress};
    std::jthread m_thread;
};

} // namespace opwright::cli
