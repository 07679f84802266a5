#include "layout/source/packing.h"

#include "cpp/cursor.h"
#include "cpp/integer.h"

#include <algorithm>
#include <bit>

namespace opwright::layout {
namespace {

struct PackStack
{
    std::uint64_t current = 0;
    std::vector<std::uint64_t> saved;

    void obey(cpp::Tokens pragma)
    {
        cpp::Cursor cursor(pragma);
        if (!cursor.accept("pack") || !cursor.peek().is("("))
            return;
        const cpp::Tokens arguments = cursor.group();
        if (arguments.empty()) {
            current = 0;
            return;
        }
        if (arguments[0].is("push"))
            saved.push_back(current);
        if (arguments[0].is("pop") && !saved.empty()) {
            current = saved.back();
            saved.pop_back();
        }
        if (const auto number = cpp::parseLiteral(arguments.back().text)) {
            const auto bytes = static_cast<std::uint64_t>(number->value);
            if (bytes <= 16 && std::popcount(bytes) <= 1)
                current = bytes;
        }
    }
};

} // namespace

Packing::Packing(const cpp::Unit& unit)
{
    PackStack stack;
    auto pragma = unit.pragmas.begin();
    for (cpp::Cursor cursor(unit.tokens); !cursor.atEnd(); cursor.next()) {
        for (; pragma != unit.pragmas.end() && pragma->position == cursor.position(); ++pragma) {
            stack.obey(pragma->tokens);
            m_changes[&cursor.peek()] = stack.current;
        }
        if (cursor.peek().is("_Pragma") && cursor.peek(2).text.size() > 2) {
            const std::string_view quoted = cursor.peek(2).text;
            stack.obey(cpp::lex(quoted.substr(1, quoted.size() - 2)));
            m_changes[&cursor.peek()] = stack.current;
        }
    }
}

std::uint64_t Packing::at(const cpp::Token& token) const
{
    const auto next = m_changes.upper_bound(&token);
    return next == m_changes.begin() ? 0 : std::prev(next)->second;
}

} // namespace opwright::layout
