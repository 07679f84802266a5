#pragma once

#include "cpp/expression.h"
#include "cpp/macro_table.h"

#include <functional>

namespace opwright::cpp {

/// Evaluates what follows `#if`, once its macros are expanded.
class Condition : public Evaluator
{
public:
    /// Tells whether the header that the tokens name can be found.
    using IncludeTest = std::function<bool(Tokens)>;

    /// With `openWorld`, a name never mentioned may be a macro of the vendor's compiler.
    Condition(MacroTable& macros, bool openWorld, IncludeTest hasInclude)
        : m_macros(macros)
        , m_openWorld(openWorld)
        , m_hasInclude(std::move(hasInclude))
    {
    }

    /// Nothing where that cannot be known.
    virtual std::optional<bool> isDefined(std::string_view name);

protected:
    std::optional<Integer> named(Cursor& cursor) override;
    MacroTable& macros() const { return m_macros; }

private:
    std::optional<Integer> literal(std::string_view text) override;

    MacroTable& m_macros;
    bool m_openWorld;
    IncludeTest m_hasInclude;
};

} // namespace opwright::cpp
