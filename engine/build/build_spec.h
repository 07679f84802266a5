#pragma once

#include "core/diagnostic.h"

#include <map>
#include <string>
#include <vector>

/// Compiles a user's own operator against the stand-in headers.
namespace opwright::build {

/// What stands in for the SDK. Paths are those of `embeddedFiles`.
struct Standins
{
    /// All that is unpacked for the compiler; each ends with a slash.
    std::vector<std::string> folders;
    /// Precompiled once, and put before each source.
    std::string prelude;
    /// The sources below them are compiled once, optimised, and linked into each program.
    std::vector<std::string> runtimeFolders;
    /// The vendor's include paths, each with the header beside the table that stands in for it.
    std::string includeTable;
    /// Further words for the compiler.
    std::vector<std::string> flags;
    /// If any, it is put before a source that fails for want of a name that a stand-in has.
    std::string lastResort;
    /// The user's code tells the runtime of each access through a pointer.
    bool reportsAccesses = false;
    /// The compiler, in place of the machine's usual one.
    std::string compiler;
};

/// What the user adds to a build, as after `-I`, `-D` and `--library`.
struct Options
{
    std::vector<std::string> includeFolders;
    std::vector<std::string> defines;
    std::vector<std::string> libraries;

    bool operator==(const Options&) const = default;
};

/// A checkout that takes the place of a part of the SDK. Its sources are compiled when a link needs
/// them, with none of the operator's settings, so that all operators share their objects.
struct LibrarySpec
{
    std::string name;
    std::string folder;
    std::string sourceFolder;
    /// Searched after the stand-ins.
    std::vector<std::string> includeFolders;
    /// Headers by include path. They hide stand-ins of the same path.
    std::map<std::string, std::string> generated;
    /// A stand-in to put before each of its sources, if any.
    std::string prelude;
    /// To tell the user, where the operator does use the library.
    Diagnostic remark;
};

/// All that goes into one program. Paths are absolute.
struct BuildSpec
{
    Standins standins;
    std::vector<std::string> sources;
    /// Text by relative path. Their folder is searched for includes, and each `.cpp` is compiled.
    std::map<std::string, std::string> generated;
    /// The run can do without these, so one that does not compile or link is left out.
    std::vector<std::string> extras;
    /// Those of `sources` that each hold an operator of their own, so that the others do not need
    /// them.
    std::vector<std::string> wholeOperators;
    /// Sources, and folders of them. One is added if it defines what the others leave undefined.
    /// Unless this is empty, the source beside each included header is a supplier too.
    std::vector<std::string> suppliers;
    /// Searched before the stand-ins, and after them.
    std::vector<std::string> includeFolders;
    std::vector<std::string> lateIncludeFolders;
    std::vector<std::string> defines;
    std::vector<LibrarySpec> libraries;
    std::vector<std::string> linkOptions;
    /// If any, the other operator types that the sources register are not offered.
    std::vector<std::string> onlyTypes;
};

} // namespace opwright::build
