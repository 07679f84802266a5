#include "cpp/expression.h"

#include <array>
#include <utility>

namespace opwright::cpp {
namespace {

struct BinaryOperator
{
    std::string_view name;
    int strength;
};

constexpr int logicalOr = 1;
constexpr int logicalAnd = 2;

/// Either side alone can settle it.
std::optional<Integer> logical(bool settling, std::optional<Integer> left,
                               std::optional<Integer> right)
{
    if ((left && (left->value != 0) == settling) || (right && (right->value != 0) == settling))
        return Integer::boolean(settling);
    return left && right ? std::optional(Integer::boolean(!settling)) : std::nullopt;
}

} // namespace

int strengthOf(const Token& token)
{
    constexpr std::array<BinaryOperator, 20> operators{
        {{"||", logicalOr}, {"or", logicalOr}, {"&&", logicalAnd}, {"and", logicalAnd}, {"|", 3},
         {"^", 4},          {"&", 5},          {"==", 6},          {"!=", 6},           {"<", 7},
         {">", 7},          {"<=", 7},         {">=", 7},          {"<<", 8},           {">>", 8},
         {"+", 9},          {"-", 9},          {"*", 10},          {"/", 10},           {"%", 10}}};
    for (const BinaryOperator& candidate : operators) {
        if (token.is(candidate.name))
            return candidate.strength;
    }
    return 0;
}

std::optional<Integer> Evaluator::evaluate(Tokens tokens)
{
    const bool outerMalformed = std::exchange(m_malformed, false);
    Cursor cursor(tokens);
    const std::optional<Integer> result = conditional(cursor);
    const bool malformed = std::exchange(m_malformed, outerMalformed);
    return cursor.atEnd() && !malformed ? result : std::nullopt;
}

std::optional<Integer> Evaluator::named(Cursor& cursor)
{
    cursor.next();
    if (cursor.peek().is("("))
        cursor.group();
    return std::nullopt;
}

std::optional<IntegerType> Evaluator::castType(Tokens /*tokens*/)
{
    return std::nullopt;
}

std::optional<Integer> Evaluator::literal(std::string_view text)
{
    return parseLiteral(text);
}

std::optional<Integer> Evaluator::abandon(Cursor& cursor)
{
    m_malformed = true;
    cursor.moveTo(cursor.position() + cursor.rest().size());
    return std::nullopt;
}

std::optional<Integer> Evaluator::conditional(Cursor& cursor)
{
    const std::optional<Integer> condition = binary(cursor, logicalOr);
    if (!cursor.accept("?"))
        return condition;
    const Descent descent(m_depth);
    const std::optional<Integer> first = conditional(cursor);
    if (!cursor.accept(":"))
        return abandon(cursor);
    const std::optional<Integer> second = conditional(cursor);
    if (!condition)
        return std::nullopt;
    const std::optional<Integer> chosen = condition->value != 0 ? first : second;
    return first && second ? chosen->convertedTo(commonType(first->type, second->type)) : chosen;
}

std::optional<Integer> Evaluator::binary(Cursor& cursor, int weakest)
{
    std::optional<Integer> left = unary(cursor);
    for (int strength = strengthOf(cursor.peek()); strength >= weakest;
         strength = strengthOf(cursor.peek())) {
        const std::string_view name = cursor.next().text;
        const std::optional<Integer> right = binary(cursor, strength + 1);
        if (strength <= logicalAnd)
            left = logical(strength == logicalOr, left, right);
        else
            left = left && right ? applyOperator(name, *left, *right) : std::nullopt;
    }
    return left;
}

std::optional<Integer> Evaluator::unary(Cursor& cursor)
{
    const Descent descent(m_depth);
    if (descent.tooDeep()) {
        m_wentTooDeep = true;
        return abandon(cursor);
    }
    const Token& token = cursor.peek();
    if (cursor.accept("!") || cursor.accept("not")) {
        const std::optional<Integer> operand = unary(cursor);
        return operand ? std::optional(Integer::boolean(operand->value == 0)) : std::nullopt;
    }
    if (cursor.accept("-") || cursor.accept("+") || cursor.accept("~")) {
        const std::optional<Integer> operand = unary(cursor);
        if (!operand)
            return std::nullopt;
        return token.is("~") ? applyOperator("^", {-1, {}}, *operand)
                             : applyOperator(token.text, {}, *operand);
    }
    if (token.is("("))
        return parenthesised(cursor);
    if (token.kind == TokenKind::Number || token.kind == TokenKind::Character)
        return literal(cursor.next().text);
    if (cursor.accept("true") || cursor.accept("false"))
        return Integer::boolean(token.is("true"));
    return token.isIdentifier() || token.is("::") ? named(cursor) : abandon(cursor);
}

std::optional<Integer> Evaluator::parenthesised(Cursor& cursor)
{
    // A type's name is short and has no brackets, so this look ahead keeps the work linear.
    std::size_t length = 0;
    while (cursor.peek(length + 1).isIdentifier() || cursor.peek(length + 1).is("::"))
        ++length;
    if (length > 0 && cursor.peek(length + 1).is(")")) {
        if (const std::optional<IntegerType> type = castType(cursor.rest().subspan(1, length))) {
            cursor.group();
            const std::optional<Integer> operand = unary(cursor);
            return operand ? std::optional(operand->convertedTo(*type)) : std::nullopt;
        }
    }
    cursor.next();
    const std::optional<Integer> inner = conditional(cursor);
    return cursor.accept(")") ? inner : abandon(cursor);
}

} // namespace opwright::cpp
