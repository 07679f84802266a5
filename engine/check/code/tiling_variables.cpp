#include "check/code/tiling_variables.h"

#include "check/code/syntax.h"

namespace opwright::check {

std::vector<const Token*> variablesOfType(const CodeFile& file, std::string_view type)
{
    std::vector<const Token*> variables;
    for (const Token* use : file.uses(type)) {
        const Token* name = use + 1;
        if (name->is(",") && openingAround(use)[-1].is("GET_TILING_DATA_WITH_STRUCT"))
            ++name;
        while (isAnyOf(*name, {"*", "&", "const", "__restrict", "__restrict__"}))
            ++name;
        if (name->isIdentifier() && !name[1].is("("))
            variables.push_back(name);
    }
    return variables;
}

std::vector<const Token*> defaultTilingVariables(const CodeFile& file)
{
    std::vector<const Token*> variables;
    for (const Use& use : callsIn({&file}, {"GET_TILING_DATA"}))
        variables.push_back(use.token + 2);
    return variables;
}

} // namespace opwright::check
