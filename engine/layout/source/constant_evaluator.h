#pragma once

#include "layout/source/name_lookup.h"

namespace opwright::layout {

/// Evaluates constant expressions whose names a unit declares.
class ConstantEvaluator : private cpp::Evaluator
{
public:
    explicit ConstantEvaluator(Resolution& shared)
        : Evaluator(shared.budget.depth)
        , m_shared(shared)
    {
    }

    Known<cpp::Integer> valueOf(Tokens tokens, Scope& scope);
    /// By the text that was read, even if the real build may read another.
    Known<cpp::Integer> assumedValue(Symbol& constant);
    Known<cpp::Integer> converted(Known<cpp::Integer> value, const Declarator& to, Scope& scope);
    /// What `alignas` and `aligned` ask for; 0 without them.
    Known<std::uint64_t> alignmentOf(const Attributes& attributes, Scope& scope);

private:
    Known<cpp::Integer> operand(cpp::Cursor& cursor);
    Known<cpp::Integer> measure(std::string_view keyword, Tokens operand, Scope& scope);
    Known<cpp::Integer> call(const Symbol& function, Tokens arguments);
    Known<cpp::Integer> standardValue(const Lookup& lookup, cpp::Cursor& cursor);
    std::optional<cpp::Integer> named(cpp::Cursor& cursor) override;
    std::optional<cpp::IntegerType> castType(Tokens tokens) override;

    Resolution& m_shared;
    /// Of the expression being evaluated: its scope, and the first operand that was unknown.
    Scope* m_scope = nullptr;
    std::optional<Gap> m_operandGap;
};

} // namespace opwright::layout
