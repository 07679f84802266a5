#pragma once

#include "build/build_spec.h"
#include "build/compiler.h"

namespace opwright::build {

/// The machine's compiler, with one set of stand-ins made ready for it.
struct Toolkit
{
    Compiler compiler;
    /// The compiler with the options that every source gets.
    Words baseCommand;
    std::string cache;
    /// In `cache`: the stand-ins as text.
    std::string standinFolder;
    /// In `cache`: what was compiled of them. Its name changes with all that went into that.
    std::string folder;
    /// Stands for the compiler, its options and the precompiled header. It outlasts a change to the
    /// other stand-ins, and so do the objects that do not include those.
    std::string preludeKey;
    /// Those of the build that it serves.
    std::vector<LibrarySpec> libraries;

    /// The preprocessor's output without the names of the folders in the cache.
    std::string withoutOwnPaths(std::string_view preprocessed) const;
    std::string runtimeObject() const { return folder + "/runtime.o"; }
    /// Without the source and the output.
    Words compileCommand(const BuildSpec& spec) const;
    Words linkCommand(const std::vector<std::string>& objects) const;
};

/// The first call for a compiler takes some seconds.
Result<Toolkit> prepareToolkit(const Standins& standins, const Progress& progress);

} // namespace opwright::build
