#include "cpp/macro_table.h"

#include "cpp/cursor.h"

namespace opwright::cpp {

void MacroTable::define(Tokens tokens, bool uncertain)
{
    Cursor cursor(tokens);
    const Token& name = cursor.next();
    if (!name.isIdentifier())
        return;
    Macro macro{.uncertain = uncertain};
    if (cursor.peek().is("(") && !cursor.peek().afterSpace) {
        macro.takesArguments = true;
        for (const Tokens parameter : splitAtCommas(cursor.group())) {
            if (parameter.empty())
                return;
            macro.variadic = parameter.back().is("...");
            macro.parameters.push_back(parameter[0].is("...") ? "__VA_ARGS__" : parameter[0].text);
        }
    }
    macro.body = cursor.rest();
    m_hashes.set(name.hash);
    m_macros.insert_or_assign(name.text, std::move(macro));
}

void MacroTable::undefine(std::string_view name, bool uncertain)
{
    m_hashes.set(hashName(name));
    m_macros.insert_or_assign(name, Macro{.defined = false, .uncertain = uncertain});
}

Macro* MacroTable::find(std::string_view name)
{
    const auto found = m_macros.find(name);
    return found == m_macros.end() ? nullptr : &found->second;
}

} // namespace opwright::cpp
