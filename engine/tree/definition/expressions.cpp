#include "tree/definition/expressions.h"

#include "cpp/expression.h"
#include "tree/definition/calls.h"
#include "tree/definition/literals.h"
#include "tree/definition/variables.h"

namespace opwright::tree {
namespace {

std::optional<double> realResult(std::string_view sign, double left, double right)
{
    if (sign == "+" || sign == "-")
        return sign == "+" ? left + right : left - right;
    if (sign == "*")
        return left * right;
    return sign == "/" && right != 0 ? std::optional(left / right) : std::nullopt;
}

/// At `<` after a name: moves past the arguments of a template, if that is what follows.
cpp::Tokens templateArguments(cpp::Cursor& cursor)
{
    constexpr std::size_t longest = 64;
    cpp::Cursor ahead(cursor.rest().first(std::min(cursor.rest().size(), longest)));
    const cpp::Tokens arguments = ahead.angleGroup();
    if (arguments.empty()
        || !(ahead.peek().is("(") || ahead.peek().is("{") || ahead.peek().is("::")))
        return {};
    cursor.moveTo(cursor.position() + ahead.position());
    return arguments;
}

} // namespace

Value* Expressions::evaluate(cpp::Tokens tokens)
{
    cpp::Cursor cursor(tokens);
    Value* value = assignment(cursor);
    while (cursor.accept(","))
        value = assignment(cursor);
    if (!cursor.atEnd())
        m_heap.stop(&cursor.peek());
    return value;
}

Values Expressions::evaluateEach(cpp::Tokens tokens)
{
    Values values;
    cpp::Cursor cursor(tokens);
    while (!cursor.atEnd() && !m_heap.stopped()) {
        values.push_back(assignment(cursor));
        if (!cursor.accept(",") && !cursor.atEnd())
            m_heap.stop(&cursor.peek());
    }
    return values;
}

Value* Expressions::assignment(cpp::Cursor& cursor)
{
    const cpp::Descent descent(m_heap.depth);
    if (descent.tooDeep())
        m_heap.stop(nullptr);
    if (!m_heap.spend())
        return m_heap.unknown();
    Value* target = conditional(cursor);
    const cpp::Token& sign = cursor.peek();
    if (!sign.is("=") && !sign.is("+=") && !sign.is("-=") && !sign.is("*="))
        return target;
    cursor.next();
    const Value* value = assignment(cursor);
    if (target->isVendorObject() && !target->is(Value::Kind::Config))
        m_heap.stop(&sign);
    else if (m_skipping == 0)
        *target = sign.is("=") ? *m_heap.copy(*value)
                               : *combined(sign, sign.text.substr(0, 1), *target, *value);
    return target;
}

Value* Expressions::conditional(cpp::Cursor& cursor)
{
    Value* condition = binary(cursor, 1);
    if (!cursor.peek().is("?"))
        return condition;
    const cpp::Token& mark = cursor.next();
    if (!condition->is(Value::Kind::Integer) && m_skipping == 0)
        m_heap.stop(&mark);
    const auto operand = [&](bool taken) {
        m_skipping += taken ? 0 : 1;
        Value* value = assignment(cursor);
        m_skipping -= taken ? 0 : 1;
        return value;
    };
    const bool holds = condition->integer != 0;
    Value* first = operand(holds);
    cursor.accept(":");
    Value* second = operand(!holds);
    return holds ? first : second;
}

Value* Expressions::binary(cpp::Cursor& cursor, int weakest)
{
    Value* left = unary(cursor);
    while (cpp::strengthOf(cursor.peek()) >= weakest && !m_heap.stopped()) {
        const cpp::Token& sign = cursor.next();
        const std::string_view name = sign.is("or") ? "||" : sign.is("and") ? "&&" : sign.text;
        const bool decided =
            left->is(Value::Kind::Integer) && name == (left->integer != 0 ? "||" : "&&");
        m_skipping += decided ? 1 : 0;
        const Value* right = binary(cursor, cpp::strengthOf(sign) + 1);
        m_skipping -= decided ? 1 : 0;
        left = decided ? m_heap.integer(name == "||" ? 1 : 0) : combined(sign, name, *left, *right);
    }
    return left;
}

Value* Expressions::combined(const cpp::Token& sign, std::string_view name, const Value& left,
                             const Value& right)
{
    using Kind = Value::Kind;
    const std::optional<bool> same = left.equals(right);
    if (same && (name == "==" || name == "!="))
        return m_heap.integer(*same == (name == "==") ? 1 : 0);
    if (left.is(Kind::Text) && right.is(Kind::Text) && name == "+")
        return m_heap.make(
            {.kind = Kind::Text, .token = left.token, .text = left.text + right.text});
    if (left.is(Kind::Integer) && right.is(Kind::Integer)) {
        if (name == "&&" || name == "||")
            return m_heap.integer(right.integer != 0 ? 1 : 0);
        const auto result = cpp::applyOperator(name, {left.integer, {64}}, {right.integer, {64}});
        return result ? m_heap.integer(result->value) : m_heap.unknown(&sign);
    }
    const std::optional<double> first = numberIn(left);
    const std::optional<double> second = numberIn(right);
    const std::optional<double> result =
        first && second ? realResult(name, *first, *second) : std::nullopt;
    return result ? m_heap.make({.kind = Kind::Real, .real = *result}) : m_heap.unknown(&sign);
}

Value* Expressions::step(Value& counter, const cpp::Token& sign)
{
    if (m_skipping == 0)
        counter.integer = static_cast<std::int64_t>(static_cast<std::uint64_t>(counter.integer)
                                                    + (sign.is("++") ? 1 : UINT64_MAX));
    if (!counter.is(Value::Kind::Integer) && !counter.is(Value::Kind::Iterator) && m_skipping == 0)
        m_heap.stop(&sign);
    return &counter;
}

Value* Expressions::unary(cpp::Cursor& cursor)
{
    const cpp::Token& sign = cursor.peek();
    if (!sign.is("!") && !sign.is("-") && !sign.is("+") && !sign.is("*") && !sign.is("&")
        && !sign.is("++") && !sign.is("--"))
        return postfix(cursor);
    const cpp::Descent descent(m_heap.depth);
    cursor.next();
    if (descent.tooDeep()) {
        m_heap.stop(&sign);
        return m_heap.unknown();
    }
    Value* operand = unary(cursor);
    if (sign.is("!") || sign.is("-"))
        return combined(sign, sign.is("!") ? "==" : "-", *m_heap.integer(0), *operand);
    if (sign.is("*"))
        return orUnknown(Containers::pointee(*operand));
    return sign.text.size() == 2 ? step(*operand, sign) : operand;
}

Value* Expressions::postfix(cpp::Cursor& cursor)
{
    Value* value = primary(cursor);
    while (!m_heap.stopped()) {
        const cpp::Token& sign = cursor.peek();
        if (cursor.accept(".") || cursor.accept("->")) {
            value = member(*orUnknown(Containers::pointee(*value)), cursor);
        } else if (sign.is("[")) {
            Value* item = Containers::item(*value, *evaluate(cursor.group()));
            // It may be written to, and then the list is another.
            if (item == nullptr && m_skipping == 0)
                *value = {};
            value = orUnknown(item);
        } else if (sign.is("(")) {
            const Call call{sign, evaluateEach(cursor.group())};
            value = m_skipping > 0 ? m_heap.unknown() : Calls(m_machine).callValue(*value, call);
        } else if (cursor.accept("++") || cursor.accept("--")) {
            Value* before = m_heap.copy(*value);
            step(*value, sign);
            value = before;
        } else {
            break;
        }
    }
    return value;
}

Value* Expressions::member(Value& object, cpp::Cursor& cursor)
{
    if (!cursor.peek().isIdentifier()) {
        m_heap.stop(nullptr);
        return &object;
    }
    if (object.is(Value::Kind::Operator))
        return named(cursor);
    const cpp::Token& name = cursor.next();
    templateArguments(cursor);
    if (!cursor.peek().is("("))
        return orUnknown(Containers::member(object, name.text));
    const Call call{name, evaluateEach(cursor.group())};
    return m_skipping > 0 ? m_heap.unknown() : Calls(m_machine).callMethod(object, call);
}

Value* Expressions::primary(cpp::Cursor& cursor)
{
    const cpp::Token& first = cursor.peek();
    if (first.is("{"))
        return m_heap.copy(*m_heap.list(evaluateEach(cursor.group())));
    if (first.is("["))
        return lambda(cursor);
    if (first.is("(")) {
        const cpp::Tokens inside = cursor.group();
        const bool isCast = cursor.peek().kind < cpp::TokenKind::Punctuator;
        return isCast ? converted(m_heap, inside, postfix(cursor)) : evaluate(inside);
    }
    if (first.isIdentifier() || first.is("::"))
        return named(cursor);
    if (first.kind >= cpp::TokenKind::Punctuator) {
        m_heap.stop(cursor.atEnd() ? nullptr : &first);
        return m_heap.unknown();
    }
    Value value = literalValue(cursor.next());
    while (cursor.peek().kind == cpp::TokenKind::String)
        value = *combined(first, "+", value, literalValue(cursor.next()));
    return m_heap.make(std::move(value));
}

Value* Expressions::lambda(cpp::Cursor& cursor)
{
    Value function{.kind = Value::Kind::Function, .token = &cursor.peek(), .scope = &m_scope};
    cursor.group();
    if (cursor.peek().is("("))
        function.parameters = cursor.group();
    while (!cursor.atEnd() && !cursor.peek().is("{"))
        cursor.skip();
    function.body = cursor.group();
    return m_heap.make(std::move(function));
}

Value* Expressions::named(cpp::Cursor& cursor)
{
    const std::size_t start = cursor.position();
    cursor.accept("::");
    std::string_view qualifier;
    const cpp::Token* name = &cursor.next();
    cpp::Tokens typeArguments = templateArguments(cursor);
    while (cursor.accept("::")) {
        qualifier = name->text;
        name = &cursor.next();
        typeArguments = templateArguments(cursor);
    }
    if (!name->isIdentifier()) {
        m_heap.stop(nullptr);
        return m_heap.unknown();
    }
    if (name->is("this"))
        return m_machine.self;

    Variables variables(m_machine);
    const cpp::Tokens type = cursor.since(start);
    if (cursor.peek().is("{") || (cursor.peek().is("(") && variables.isType(type))) {
        const std::size_t group = cursor.position();
        cursor.group();
        return m_skipping > 0 ? m_heap.unknown()
                              : variables.initial(type, cursor.since(group), m_scope);
    }
    if (!cursor.peek().is("("))
        return variables.find(*name, qualifier, m_scope);
    const Call call{*name, evaluateEach(cursor.group())};
    if (m_skipping > 0)
        return m_heap.unknown();
    if (name->is("get") && call.arguments.size() == 1)
        return orUnknown(Containers::item(*call.arguments[0], *evaluate(typeArguments)));
    if (name->is("static_cast") && call.arguments.size() == 1)
        return converted(m_heap, typeArguments, call.arguments[0]);
    return Calls(m_machine).callNamed(call, m_scope);
}

} // namespace opwright::tree
