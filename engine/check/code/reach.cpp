#include "check/code/reach.h"

#include "check/code/syntax.h"

namespace opwright::check {

std::vector<const Token*> overridesIn(const CodeFile& file)
{
    std::vector<const Token*> names;
    for (const Token* word : file.uses("override"))
        names.push_back(openingAround(word[-1].is("const") ? word - 2 : word - 1) - 1);
    return names;
}

Reach::Reach(const CodeFiles& files, const std::vector<Tokens>& start)
{
    std::vector<Token> code;
    std::vector<Token> names;
    for (const Tokens text : start)
        names.insert(names.end(), text.begin(), text.end());
    for (const CodeFile* file : files) {
        code.insert(code.end(), file->code().begin(), file->code().end());
        for (const MacroDefinition& macro : file->macros())
            names.insert(names.end(), macro.body.begin(), macro.body.end());
        for (const Token* name : overridesIn(*file))
            names.push_back(*name);
    }
    const cpp::Outline outline(code);
    for (const cpp::Declared* each : outline.reachedFrom(names))
        m_functions.emplace(each->name->file, each->name->begin);
}

bool Reach::contains(const Use& use) const
{
    const cpp::Declared* function = use.file->functionAround(use.token);
    return function != nullptr
        && m_functions.contains({function->name->file, function->name->begin});
}

} // namespace opwright::check
