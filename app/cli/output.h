#pragma once

#include "app/cli/command.h"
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
/// As text, coloured on a terminal. Where they are not the command's result, pass `stderr`.
void printDiagnostics(std::span<const Diagnostic> diagnostics, std::FILE* stream = stdout);
/// Reports `error` and gives the exit code for it.
Exit fail(const Error& error);

/// While it lives, shows the progress of work that lasts, if standard error is a terminal.
class ProgressLine
{
public:
    explicit ProgressLine(std::string label);

    const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    std::jthread m_thread;
};

} // namespace opwright::cli
