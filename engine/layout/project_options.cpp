#include "layout/project_options.h"

#include "tree/libraries.h"
#include "tree/operators.h"
#include "tree/project_settings.h"
#include "tree/surroundings.h"

#include <algorithm>

namespace opwright::layout {

Result<ReadOptions> withProjectOptions(ReadOptions options, const std::string& path)
{
    const Result<tree::SharedSettings> found =
        tree::SettingsFinder({}, &options.snapshot).forPath(path);
    if (!found)
        return Failure(found.error());
    const tree::ProjectSettings& settings = **found;
    std::ranges::copy(settings.includeFolders, std::back_inserter(options.includeFolders));
    std::ranges::copy(settings.libraries, std::back_inserter(options.libraries));
    // Of two definitions the later holds, and `-U` overrides the project's.
    std::vector<std::string> defines = settings.defines;
    std::erase_if(defines, [&](const std::string& define) {
        return std::ranges::count(options.undefines, define.substr(0, define.find('='))) > 0;
    });
    options.defines.insert(options.defines.begin(), defines.begin(), defines.end());

    const auto libraries = tree::librariesFor(
        options.libraries, tree::surroundingsOf(tree::operatorFolderOf(path)).top);
    if (!libraries)
        return Failure(libraries.error());
    options.libraries.clear();
    std::ranges::transform(*libraries, std::back_inserter(options.libraries),
                           &tree::Library::folder);
    return options;
}

} // namespace opwright::layout
