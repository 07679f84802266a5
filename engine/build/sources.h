#pragma once

#include "core/result.h"

#include <string>
#include <vector>

/// Compiles a user's own operator against the stand-in headers.
namespace opwright::build {

inline constexpr std::size_t maxSourceFiles = 256;

/// What to compile for one family of chips. Paths are absolute.
struct Sources
{
    /// The first registers the tiling function.
    std::vector<std::string> files;
    /// Added if `files` alone do not link: shape inference, and the code for other chips.
    std::vector<std::string> spares;
    /// Those of `files` that each hold a whole operator, so that the others do not need them.
    std::vector<std::string> wholeOperators;
    std::vector<std::string> includeFolders;
};

/// Whether the text of a source does, in either style.
bool registersTilingFunction(std::string_view text);
/// Whether `path` is a folder or a C++ source, and so may stand for an operator.
bool isOperatorPath(const std::string& path);
/// The operator that `path` is the folder of, or lies in the `op_host` of. Its code is what will
/// run, so unlike the project tree this does not lead from a kernel or a test to their operator.
std::string operatorFolderOf(const std::string& path);

/// Only reads. Fails if no source registers a tiling function.
Result<Sources> findSources(const std::string& folder, std::string_view family);

} // namespace opwright::build
