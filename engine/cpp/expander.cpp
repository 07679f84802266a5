#include "cpp/expander.h"

#include "cpp/expression.h"
#include "cpp/lexer.h"

#include <algorithm>

namespace opwright::cpp {

/// The text still to be read, with the replacements being rescanned stacked on top of it.
class Expander::Input
{
public:
    explicit Input(Tokens text)
        : m_text(text)
    {
    }
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input()
    {
        for (const Replacement& replacement : m_stack)
            replacement.macro->active = false;
    }

    const Token& peek()
    {
        while (!m_stack.empty() && m_stack.back().position == m_stack.back().tokens.size()) {
            m_stack.back().macro->active = false;
            m_stack.pop_back();
        }
        return m_stack.empty() ? m_text.peek() : m_stack.back().tokens[m_stack.back().position];
    }

    Token next()
    {
        const Token token = peek();
        if (m_stack.empty())
            m_text.next();
        else
            ++m_stack.back().position;
        return token;
    }

    void push(Macro& macro, std::vector<Token> tokens)
    {
        macro.active = true;
        m_stack.push_back({&macro, std::move(tokens), 0});
    }

private:
    struct Replacement
    {
        Macro* macro;
        std::vector<Token> tokens;
        std::size_t position;
    };

    Cursor m_text;
    std::vector<Replacement> m_stack;
};

struct Expander::Call
{
    Macro& macro;
    /// The macro's name, its range stretched over the arguments.
    Token use;
    std::vector<std::vector<Token>> arguments;

    const std::vector<Token>* argumentFor(const Token& token) const
    {
        const auto found = std::ranges::find(macro.parameters, token.text);
        return found == macro.parameters.end() ? nullptr
                                               : &arguments[found - macro.parameters.begin()];
    }

    Token placed(Token token) const
    {
        token.file = use.file;
        token.begin = use.begin;
        token.end = use.end;
        token.uncertain = use.uncertain;
        return token;
    }
};

void Expander::expand(Tokens input, Mode mode, std::vector<Token>& output)
{
    const Descent descent(m_depth);
    if (descent.tooDeep() && !input.empty())
        spend(maxTokens + 1, input.front());
    Input stream(input);
    bool operandOfDefined = false;
    while (!m_runaway && stream.peek().kind != TokenKind::End) {
        Token token = stream.next();
        Macro* macro = operandOfDefined ? nullptr : expandable(token, mode);
        operandOfDefined =
            mode == Mode::Condition && (token.is("defined") || (operandOfDefined && token.is("(")));
        if (macro != nullptr && macro->active)
            token.painted = true;
        if (macro == nullptr || token.painted
            || (macro->takesArguments && !stream.peek().is("("))) {
            output.push_back(token);
            continue;
        }
        Call call{*macro, token, {}};
        if (macro->takesArguments && !readArguments(stream, call))
            continue;
        if (macro->doubt)
            m_doubtfulUses.push_back({call.use, *macro->doubt, mode, output.size()});
        stream.push(*macro, substitute(call, mode));
    }
}

Macro* Expander::expandable(const Token& token, Mode mode)
{
    Macro* macro = token.isIdentifier() ? m_macros.find(token) : nullptr;
    const bool usable =
        macro != nullptr && macro->defined && (mode == Mode::Text || !macro->uncertain);
    return usable ? macro : nullptr;
}

bool Expander::readArguments(Input& input, Call& call)
{
    input.next();
    call.arguments.emplace_back();
    for (std::size_t depth = 0; spend(1, call.use);) {
        const Token token = input.next();
        if (token.kind == TokenKind::End)
            return false;
        if (token.is(")") && depth == 0) {
            if (token.file == call.use.file)
                call.use.end = std::max(call.use.end, token.end);
            call.arguments.resize(call.macro.parameters.size());
            return true;
        }
        depth = depth + std::size_t{token.is("(")} - std::size_t{token.is(")")};
        const bool inRest =
            call.macro.variadic && call.arguments.size() == call.macro.parameters.size();
        if (token.is(",") && depth == 0 && !inRest)
            call.arguments.emplace_back();
        else
            call.arguments.back().push_back(token);
    }
    return false;
}

std::vector<Token> Expander::substitute(Call& call, Mode mode)
{
    const Tokens body = call.macro.body;
    std::vector<Token> result;
    bool leftIsEmpty = true;
    for (std::size_t i = 0; i < body.size() && !m_runaway; ++i) {
        const bool pastes = body[i].is("##") && i > 0 && i + 1 < body.size();
        const bool afterComma = pastes && body[i - 1].is(",") && !leftIsEmpty;
        i += pastes ? 1 : 0;
        const std::vector<Token> operand = operandAt(call, i, mode);
        spend(operand.size() + call.arguments.size() / 16 + 1, call.use);
        Tokens rest = operand;
        if (afterComma && operand.empty()) {
            result.pop_back(); // GNU's `, ##__VA_ARGS__`
            leftIsEmpty = true;
        } else if (pastes && !afterComma && !leftIsEmpty && !operand.empty()) {
            const bool afterSpace = result.back().afterSpace;
            result.back() = made(std::string(result.back().text).append(rest[0].text), call);
            result.back().afterSpace = afterSpace;
            rest = rest.subspan(1);
        }
        result.insert(result.end(), rest.begin(), rest.end());
        leftIsEmpty = operand.empty() && (!pastes || leftIsEmpty);
    }
    if (!result.empty())
        result.front().afterSpace = call.use.afterSpace;
    return result;
}

std::vector<Token> Expander::operandAt(Call& call, std::size_t& index, Mode mode)
{
    const Cursor body(call.macro.body, index);
    if (const auto* quoted = body.peek().is("#") ? call.argumentFor(body.peek(1)) : nullptr) {
        std::string text = "\"";
        for (const char c : spelling(*quoted))
            text.append(c == '"' || c == '\\' ? 1 : 0, '\\').push_back(c);
        ++index;
        return {made(text + '"', call)};
    }
    const std::vector<Token>* argument = call.argumentFor(body.peek());
    if (argument == nullptr)
        return {call.placed(body.peek())};
    std::vector<Token> tokens;
    if (body.peek(1).is("##") || (index > 0 && call.macro.body[index - 1].is("##")))
        tokens = *argument;
    else if (spend(argument->size(), call.use))
        expand(*argument, mode, tokens);
    if (!tokens.empty())
        tokens.front().afterSpace = body.peek().afterSpace;
    return tokens;
}

Token Expander::made(std::string text, const Call& call)
{
    spend(text.size() / 8, call.use);
    const std::string_view kept = m_spellings.emplace_back(std::move(text));
    const std::vector<Token> tokens = lex(kept);
    return call.placed({.text = kept,
                        .hash = hashName(kept),
                        .kind = tokens.empty() ? TokenKind::Punctuator : tokens.front().kind});
}

bool Expander::spend(std::size_t steps, const Token& use)
{
    m_steps += steps;
    if (m_steps > maxTokens && !m_runaway)
        m_runaway = use;
    return !m_runaway;
}

} // namespace opwright::cpp
