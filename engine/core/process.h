#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace opwright {

/// What is kept of each output stream of a program; the rest is read and dropped.
inline constexpr std::size_t maxProcessOutput = std::size_t{64} << 20U;

struct ProcessOptions
{
    /// Where it runs; empty for the current folder.
    std::string folder;
    std::chrono::milliseconds timeLimit = std::chrono::minutes(2);
    Progress progress;
    /// What it reads from standard input.
    std::string input;
};

struct ProcessOutcome
{
    /// Meaningful where `signal` is 0.
    int exitCode = 0;
    int signal = 0;
    /// It was killed, with its children, for its time or because it was cancelled.
    bool stopped = false;
    std::string out;
    std::string err;

    bool succeeded() const { return !stopped && signal == 0 && exitCode == 0; }
};

/// Empty where it is not set.
std::string environmentVariable(const char* name);

/// The path of an executable: `name` itself if it has a slash, else the first on `PATH`.
std::optional<std::string> findProgram(const std::string& name);

/// Runs a program to its end, with no shell. Fails only if it cannot be started.
Result<ProcessOutcome> runProcess(std::vector<std::string> arguments,
                                  const ProcessOptions& options = {});

} // namespace opwright
