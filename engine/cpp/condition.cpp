#include "cpp/condition.h"

namespace opwright::cpp {

std::optional<bool> Condition::isDefined(std::string_view name)
{
    if (name == "__has_include")
        return true;
    const Macro* macro = m_macros.find(name);
    if (macro == nullptr)
        return m_openWorld ? std::nullopt : std::optional(false);
    return macro->uncertain ? std::nullopt : std::optional(macro->defined);
}

std::optional<Integer> Condition::named(Cursor& cursor)
{
    const Token& name = cursor.next();
    const bool called = cursor.peek().is("(");
    const Tokens arguments = cursor.group();
    if (name.is("defined")) {
        const std::optional<bool> defined =
            isDefined(called ? Cursor(arguments).peek().text : cursor.next().text);
        return defined ? std::optional(Integer::boolean(*defined)) : std::nullopt;
    }
    if (name.is("__has_include")) {
        const bool found = m_hasInclude(arguments);
        return found || !m_openWorld ? std::optional(Integer::boolean(found)) : std::nullopt;
    }
    return isDefined(name.text).has_value() ? std::optional(Integer{}) : std::nullopt;
}

std::optional<Integer> Condition::literal(std::string_view text)
{
    // The preprocessor computes in its widest types.
    const std::optional<Integer> value = parseLiteral(text);
    if (!value)
        return std::nullopt;
    const bool suffixed = text.find_first_of("uU") != std::string_view::npos;
    return Integer{value->value,
                   {64, value->type.isUnsigned && (suffixed || value->type.bits == 64)}};
}

} // namespace opwright::cpp
