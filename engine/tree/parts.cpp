#include "tree/parts.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"

namespace opwright::tree {
namespace {

bool isDefinitionName(std::string_view name)
{
    return endsWithAny(name, {"_def.cpp", "_def.cc", "_proto.h", "_proto.cpp", "_infer.cpp"})
        || containsAny(lowered(name), {"infershape", "infer_shape"});
}

Part partOfLooseCode(const std::string& path)
{
    const std::string text = readFile(path).value_or("");
    if (isHeaderName(path)) {
        const bool holdsStructs = containsAny(text, {"BEGIN_TILING_DATA_DEF"})
            || endsWithAny(path, {"_struct.h", "_tiling.h", "tiling_data.h", "tilingdata.h"})
            || containsAny(text, {"TilingData {", "TilingData{", "TilingData\n", "TilingData\r"});
        return holdsStructs ? Part::Tiling : Part::Other;
    }
    if (registersTilingFunction(text))
        return Part::Tiling;
    if (containsAny(text, {"OP_ADD(", "IMPL_OP_INFERSHAPE"}))
        return Part::Definition;
    return containsAny(text, {"__global__"}) ? Part::Kernel : Part::Other;
}

} // namespace

Part partOf(const std::string& path, std::string_view folder)
{
    const std::string_view inner = std::string_view(path).substr(folder.size());
    const std::string_view name = fileNameOf(path);
    if (isTestPath(inner))
        return Part::Tests;
    if (isIniName(name) || name.ends_with("_binary.json"))
        return Part::OpInfo;
    if ((!isHeaderName(name) && !isSourceName(name)) || containsAny(inner, {"/op_api/"})
        || name.starts_with("aclnn_"))
        return Part::Other;

    const std::string_view top = inner.substr(1, inner.find('/', 1) - 1);
    if (top.starts_with(kernelFolderName))
        return name.ends_with("_aicpu_def.cpp") ? Part::Definition : Part::Kernel;
    if (top == hostFolderName || top == "op_tiling")
        return isDefinitionName(name) ? Part::Definition : Part::Tiling;
    if (top == "op_graph")
        return isDefinitionName(name) ? Part::Definition : Part::Other;
    return isPartFolderName(top) && top != name ? Part::Other : partOfLooseCode(path);
}

bool isPartFolderName(std::string_view name)
{
    return name.starts_with("op_") || isTestPath(formatted("/{}/", name)) || name == "examples"
        || name == "docs" || name == "framework";
}

bool registersTilingFunction(std::string_view text)
{
    return containsAny(text, {"IMPL_OP_OPTILING", ".SetTiling("})
        || (containsAny(text, {"IMPL_OP("}) && containsAny(text, {".Tiling("}));
}

} // namespace opwright::tree
