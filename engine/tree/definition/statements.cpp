#include "tree/definition/statements.h"

#include "cpp/expression.h"
#include "cpp/statement.h"
#include "tree/definition/expressions.h"
#include "tree/definition/variables.h"

namespace opwright::tree {
namespace {

/// Moves up to the next `mark` outside brackets, and past it.
cpp::Tokens upToMark(cpp::Cursor& cursor, std::string_view mark)
{
    const std::size_t start = cursor.position();
    while (!cursor.atEnd() && !cursor.peek().is(mark))
        cursor.skip();
    const cpp::Tokens tokens = cursor.since(start);
    cursor.next();
    return tokens;
}

} // namespace

Value* Statements::runFunction(cpp::Tokens body, Scope& scope)
{
    runAll(body, scope);
    return m_result != nullptr ? m_result : m_heap.unknown();
}

Statements::Flow Statements::runAll(cpp::Tokens tokens, Scope& scope)
{
    Flow flow = Flow::Onward;
    for (cpp::Cursor cursor(tokens); flow == Flow::Onward && !cursor.atEnd();)
        flow = run(cpp::nextStatement(cursor), scope);
    return flow;
}

Statements::Flow Statements::run(cpp::Tokens statement, Scope& scope)
{
    const cpp::Descent descent(m_heap.depth);
    if (descent.tooDeep())
        m_heap.stop(nullptr);
    if (!m_heap.spend(1 + statement.size() / 32))
        return Flow::Return;
    cpp::Cursor cursor(statement);
    if (cursor.peek().is("{"))
        return runAll(cursor.group(), *m_heap.scope(&scope));
    if (cursor.accept("if"))
        return runIf(cursor, *m_heap.scope(&scope));
    if (cursor.accept("for"))
        return runFor(cursor, *m_heap.scope(&scope));
    if (cursor.accept("switch"))
        return runSwitch(cursor, *m_heap.scope(&scope));
    if (cursor.accept("while")) {
        const cpp::Tokens condition = cursor.group();
        return runLoop(condition, {}, cursor.rest(), scope);
    }
    if (cursor.accept("do")) {
        // As macros write a block.
        const cpp::Tokens body = cpp::nextStatement(cursor);
        const Flow flow = run(body, scope);
        cursor.next();
        if (flow == Flow::Return || flow == Flow::Break)
            return flow == Flow::Return ? flow : Flow::Onward;
        return runLoop(cursor.group(), {}, body, scope);
    }
    if (cursor.peek().is("case") || cursor.peek().is("default"))
        return Flow::Onward;
    return runSimple(upToMark(cursor, ";"), scope);
}

Statements::Flow Statements::runSimple(cpp::Tokens statement, Scope& scope)
{
    cpp::Cursor cursor(statement);
    if (cursor.atEnd() || cursor.accept("using") || cursor.accept("static_assert"))
        return Flow::Onward;
    if (m_machine.isUncertain(statement)) {
        m_heap.stop(statement.data());
        return Flow::Return;
    }
    if (cursor.accept("break"))
        return Flow::Break;
    if (cursor.accept("continue"))
        return Flow::Continue;
    if (cursor.accept("return")) {
        if (!cursor.atEnd())
            m_result = Expressions(m_machine, scope).evaluate(cursor.rest());
        return Flow::Return;
    }
    if (Variables(m_machine).declare(statement, scope))
        return Flow::Onward;
    // A call of a function that was not found may be one of a base class, and declare anything.
    const Value* result = Expressions(m_machine, scope).evaluate(statement);
    const bool onSelf = statement.size() > 2 && statement[0].is("this");
    if (result->is(Value::Kind::Unknown) && result->token == &statement[onSelf ? 2 : 0])
        m_heap.stop(result->token);
    return Flow::Onward;
}

bool Statements::holds(cpp::Tokens condition, Scope& scope)
{
    if (condition.empty())
        return !m_heap.stopped();
    const Value* value = Expressions(m_machine, scope).evaluate(condition);
    if (!value->is(Value::Kind::Integer) || m_machine.isUncertain(condition))
        m_heap.stop(condition.data());
    return value->integer != 0 && !m_heap.stopped();
}

Statements::Flow Statements::runIf(cpp::Cursor cursor, Scope& scope)
{
    cursor.accept("constexpr");
    const bool taken = holds(cursor.group(), scope);
    const cpp::Tokens first = cpp::nextStatement(cursor);
    if (taken)
        return run(first, scope);
    return cursor.accept("else") ? run(cursor.rest(), scope) : Flow::Onward;
}

Statements::Flow Statements::runFor(cpp::Cursor cursor, Scope& scope)
{
    const cpp::Tokens head = cursor.group();
    cpp::Cursor parts(head);
    const cpp::Tokens start = upToMark(parts, ";");
    if (start.size() == head.size()) {
        parts.moveTo(0);
        const cpp::Tokens variable = upToMark(parts, ":");
        return runForEach(variable, parts.rest(), cursor.rest(), scope);
    }
    runSimple(start, scope);
    const cpp::Tokens condition = upToMark(parts, ";");
    return runLoop(condition, parts.rest(), cursor.rest(), scope);
}

Statements::Flow Statements::runForEach(cpp::Tokens variable, cpp::Tokens range, cpp::Tokens body,
                                        Scope& scope)
{
    const Value list = *Expressions(m_machine, scope).evaluate(range);
    if (!list.is(Value::Kind::List) || m_machine.isUncertain(range))
        m_heap.stop(range.empty() ? nullptr : range.data());
    for (Value* item : list.items) {
        Variables(m_machine).bind(variable, item, scope);
        if (const Flow flow = run(body, scope); flow == Flow::Return || flow == Flow::Break)
            return flow == Flow::Return ? flow : Flow::Onward;
    }
    return Flow::Onward;
}

Statements::Flow Statements::runLoop(cpp::Tokens condition, cpp::Tokens advance, cpp::Tokens body,
                                     Scope& scope)
{
    while (holds(condition, scope)) {
        if (const Flow flow = run(body, scope); flow == Flow::Return || flow == Flow::Break)
            return flow == Flow::Return ? flow : Flow::Onward;
        runSimple(advance, scope);
    }
    return Flow::Onward;
}

Statements::Flow Statements::runSwitch(cpp::Cursor cursor, Scope& scope)
{
    Expressions expressions(m_machine, scope);
    const Value* subject = expressions.evaluate(cursor.group());
    cpp::Tokens chosen;
    for (cpp::Cursor cases(cursor.group()); !cases.atEnd() && m_heap.spend();) {
        const cpp::Tokens label = cpp::nextStatement(cases);
        if (label.front().is("default"))
            chosen = cases.rest();
        if (!label.front().is("case") || label.size() < 3)
            continue;
        const std::optional<bool> same =
            subject->equals(*expressions.evaluate(label.subspan(1, label.size() - 2)));
        if (!same)
            m_heap.stop(label.data());
        if (same.value_or(true)) {
            chosen = cases.rest();
            break;
        }
    }
    const Flow flow = runAll(chosen, scope);
    return flow == Flow::Break ? Flow::Onward : flow;
}

} // namespace opwright::tree
