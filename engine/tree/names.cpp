#include "tree/names.h"

#include "core/text.h"

namespace opwright::tree {

bool isIniName(std::string_view name)
{
    return lowered(name).ends_with(".ini");
}

bool isHeaderName(std::string_view name)
{
    return endsWithAny(name, {".h", ".hpp", ".hh"});
}

bool isSourceName(std::string_view name)
{
    return endsWithAny(name, {".cpp", ".cc", ".cxx", ".asc", ".cce"});
}

std::string_view testedFolder(std::string_view path)
{
    // In this order, so that `tests/ut` counts as one folder of tests.
    for (const std::string_view folder : {"/tests/", "/test/", "/ut/"}) {
        if (const std::size_t at = path.rfind(folder); at != std::string_view::npos)
            return path.substr(0, at + 1);
    }
    return {};
}

bool isTestPath(std::string_view path, std::string_view root)
{
    path.remove_prefix(path.starts_with(root) ? root.size() : 0);
    return !testedFolder(path).empty();
}

} // namespace opwright::tree
