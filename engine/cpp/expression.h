#pragma once

#include "cpp/cursor.h"
#include "cpp/integer.h"

namespace opwright::cpp {

/// Of brackets, macro calls, includes, scopes and of definitions that rest on one another.
inline constexpr int maxNesting = 256;

/// Counts one level of recursion for as long as it lives.
class Descent
{
public:
    explicit Descent(int& depth)
        : m_depth(++depth)
    {
    }
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { --m_depth; }

    bool tooDeep() const { return m_depth > maxNesting; }

private:
    int& m_depth;
};

/// How tightly a binary operator binds, from 1; 0 for another token.
int strengthOf(const Token& token);

/// Evaluates integer constant expressions. A subclass says what names mean.
class Evaluator
{
public:
    Evaluator() = default;
    /// Counts its recursion in `depth`, together with that of what it calls.
    explicit Evaluator(int& depth)
        : m_depth(depth)
    {
    }
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    virtual ~Evaluator() = default;

    /// Nothing if the expression is malformed, has no defined result, or needs an operand that
    /// is unknown. `0 && unknown` is 0 and `unknown || 1` is 1.
    std::optional<Integer> evaluate(Tokens tokens);
    /// Some expression so far was nested deeper than `maxNesting`.
    bool wentTooDeep() const { return m_wentTooDeep; }

protected:
    /// Reads a whole operand that begins with a name or `::`, known or not.
    virtual std::optional<Integer> named(Cursor& cursor);
    /// The integer type that `tokens`, found in parentheses, name.
    virtual std::optional<IntegerType> castType(Tokens tokens);
    virtual std::optional<Integer> literal(std::string_view text);

private:
    std::optional<Integer> conditional(Cursor& cursor);
    std::optional<Integer> binary(Cursor& cursor, int weakest);
    std::optional<Integer> unary(Cursor& cursor);
    std::optional<Integer> parenthesised(Cursor& cursor);
    std::optional<Integer> abandon(Cursor& cursor);

    int m_ownDepth = 0;
    int& m_depth = m_ownDepth;
    bool m_malformed = false;
    bool m_wentTooDeep = false;
};

} // namespace opwright::cpp
