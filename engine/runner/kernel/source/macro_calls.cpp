#include "runner/kernel/source/macro_calls.h"

#include "cpp/expression.h"

namespace opwright::runner {
namespace {

class KeyEvaluator : public cpp::Evaluator
{
protected:
    std::optional<cpp::Integer> named(cpp::Cursor& cursor) override
    {
        if (cursor.peek().is("true") || cursor.peek().is("false"))
            return cpp::Integer::boolean(cursor.next().is("true"));
        return Evaluator::named(cursor);
    }
};

} // namespace

MacroCall callAt(cpp::Tokens tokens)
{
    cpp::Cursor cursor(tokens);
    MacroCall call{.name = cursor.next()};
    if (cursor.peek().is("("))
        call.arguments = cpp::splitAtCommas(cursor.group());
    std::erase_if(call.arguments, [](cpp::Tokens argument) { return argument.empty(); });
    return call;
}

std::vector<MacroCall> callsOf(std::string_view name, cpp::Tokens tokens)
{
    std::vector<MacroCall> calls;
    for (std::size_t index = 0; index + 1 < tokens.size(); ++index) {
        if (tokens[index].is(name) && tokens[index + 1].is("("))
            calls.push_back(callAt(tokens.subspan(index)));
    }
    std::erase_if(calls, [](const MacroCall& call) { return call.arguments.empty(); });
    return calls;
}

std::optional<std::uint64_t> numberIn(cpp::Tokens tokens)
{
    const std::optional<cpp::Integer> number = KeyEvaluator().evaluate(tokens);
    return number ? std::optional(static_cast<std::uint64_t>(number->value)) : std::nullopt;
}

std::string spellingFrom(const MacroCall& call, std::size_t first)
{
    std::string text;
    for (std::size_t index = first; index < call.arguments.size(); ++index)
        text += (index > first ? ", " : "") + cpp::spelling(call.arguments[index]);
    return text;
}

} // namespace opwright::runner
