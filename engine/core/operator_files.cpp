#include "core/operator_files.h"

#include "core/text.h"

namespace opwright {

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

bool isTestPath(std::string_view path, std::string_view root)
{
    path.remove_prefix(path.starts_with(root) ? root.size() : 0);
    return containsAny(path, {"/tests/", "/test/", "/ut/"});
}

} // namespace opwright
