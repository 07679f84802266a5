#pragma once

#include "core/process.h"

namespace opwright::build {

inline constexpr std::chrono::minutes compileTimeLimit{10};

/// The machine's compiler, with the stand-in headers and the harness made ready for it.
struct Toolkit
{
    /// A program, with the words that follow it in CXX.
    std::vector<std::string> compiler;
    std::string cache;
    /// In `cache`. Its name changes with the compiler and with the stand-ins.
    std::string folder;

    /// Without the output.
    std::vector<std::string> compileCommand(const std::string& source,
                                            const std::vector<std::string>& includeFolders) const;
    std::vector<std::string> linkCommand(const std::vector<std::string>& objects) const;
};

/// The compiler is CXX, or else the first of g++, c++ and clang++. The first call for a compiler
/// takes some seconds.
Result<Toolkit> prepareToolkit(const Progress& progress);

/// Runs a compiler so that it speaks English and `output` appears whole or not at all.
Result<ProcessOutcome> runCompiler(std::vector<std::string> command, const std::string& output,
                                   const Progress& progress);

} // namespace opwright::build
