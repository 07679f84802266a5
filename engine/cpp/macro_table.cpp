#include "cpp/macro_table.h"

#include "cpp/cursor.h"

#include <algorithm>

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

void MacroTable::push(std::string_view name)
{
    const Macro* macro = find(name);
    m_pushed[name].push_back(macro != nullptr ? *macro : Macro{.defined = false});
}

void MacroTable::pop(std::string_view name)
{
    if (std::vector<Macro>& stack = m_pushed[name]; !stack.empty()) {
        m_macros.insert_or_assign(name, std::move(stack.back()));
        stack.pop_back();
    }
}

void MacroTable::inherit(const MacroTable& other)
{
    if (std::ranges::count(m_inherited, &other) > 0)
        return;
    m_inherited.push_back(&other);
    m_hashes |= other.m_hashes;
}

Macro* MacroTable::find(std::string_view name)
{
    if (const auto found = m_macros.find(name); found != m_macros.end())
        return &found->second;
    for (const MacroTable* table : m_inherited) {
        if (const auto found = table->m_macros.find(name); found != table->m_macros.end())
            return &m_macros.insert(*found).first->second;
    }
    return nullptr;
}

} // namespace opwright::cpp
