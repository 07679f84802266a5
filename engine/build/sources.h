#pragma once

#include "build/host_spec.h"
#include "core/files.h"
#include "core/text.h"
#include "tree/operators.h"

namespace opwright::build {

struct Sources : BuildSpec
{
    std::vector<std::string> files;
};
using tree::operatorFolderOf;
using tree::registersTilingFunction;
inline constexpr std::string_view cannotBuildRule = "cannot-build";
inline bool isOperatorPath(const std::string& path)
{
    return isFolder(path) || endsWithAny(path, {".cpp", ".cc"});
}
inline Result<Sources> findSources(const std::string& folder, std::string_view family)
{
    return hostSpec(folder, family).map([](const BuildSpec& spec) {
        return Sources{spec, spec.sources};
    });
}

} // namespace opwright::build
