#pragma once

#include "build/toolkit.h"
#include "core/diagnostic.h"

#include <set>

// The two steps of a build. Each takes its result from the cache if that has it.
namespace opwright::build {

struct CompiledSource
{
    std::string source;
    /// Empty where there are `errors`.
    std::string object;
    /// The user's headers that it read.
    std::set<std::string> headers;
    Diagnostics errors;
    std::set<std::string> undeclaredNames;
};

/// An object is named by the compiler and by the preprocessor's output. That covers every file that
/// it reads or looks for, wherever it lies, and lets operators share the objects of common code.
CompiledSource compileSource(const std::string& source, const Words& command, const Toolkit& kit,
                             const Progress& progress);

struct LinkedProgram
{
    /// Empty where there are `errors`.
    std::string path;
    Diagnostics errors;
    /// As the linker spells them.
    std::set<std::string> undefinedSymbols;
};

LinkedProgram linkObjects(const std::vector<std::string>& objects, const Toolkit& kit,
                          const Progress& progress);

} // namespace opwright::build
