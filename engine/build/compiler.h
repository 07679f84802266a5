#pragma once

#include "core/process.h"

namespace opwright::build {

inline constexpr std::chrono::minutes compileTimeLimit{10};

using Words = std::vector<std::string>;

Words extended(Words command, const Words& more);

/// The machine's C++ compiler.
struct Compiler
{
    /// A program, with the words that follow it in CXX.
    Words command;
    /// What it says of its version, its options and its search paths, so also of the environment
    /// that steers these.
    std::string identity;
    /// Where it looks for `<headers>`, in order.
    std::vector<std::string> systemFolders;

    /// Whether `path` was installed with the system or the compiler, and is not the user's.
    bool ships(std::string_view path) const;
};

/// `named`, or else CXX, or else the first of g++, c++ and clang++.
Result<Compiler> findCompiler(const std::string& named = {});

/// Runs a compiler so that it speaks English and `output` appears whole or not at all. Without an
/// `output`, the result goes to standard output.
Result<ProcessOutcome> runCompiler(Words command, const std::string& output,
                                   const Progress& progress);

} // namespace opwright::build
