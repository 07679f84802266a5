#include "check/editing/assistance.h"
#include "check/editing/methods.h"
#include "core/soc.h"
#include "core/text.h"
#include "cpp/lexer.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::check {
namespace {

using Choices = std::vector<std::string>;

/// The name before the innermost `(` that is still open at the end of `statement`, or "".
std::string_view openCall(cpp::Tokens statement)
{
    int depth = 0;
    for (std::size_t at = statement.size(); at-- > 1;) {
        if (statement[at].is(")"))
            ++depth;
        else if (statement[at].is("(") && depth-- == 0)
            return statement[at - 1].text;
    }
    return {};
}

/// What the chain of calls in `statement` has come to. A chain on a variable is a config's.
std::optional<Method::Owner> chainOwner(cpp::Tokens statement)
{
    using enum Method::Owner;
    for (std::size_t at = statement.size(); at-- > 0;) {
        const cpp::Token& token = statement[at];
        if (token.is("Input") || token.is("Output"))
            return Port;
        if (token.is("Attr") || token.is("AICore"))
            return token.is("Attr") ? Attribute : AiCore;
        if (token.is("this") || token.text.starts_with("SetInfer"))
            return Operator;
        if (lowered(token.text).find("config") != std::string::npos && !token.is("AddConfig")
            && (at + 1 == statement.size() || statement[at + 1].is(".")))
            return Config;
    }
    return std::nullopt;
}

Choices methodChoices(cpp::Tokens chain)
{
    const std::optional<Method::Owner> owner = chainOwner(chain);
    Choices names;
    for (const Method& method : definitionMethods()) {
        if (method.owner == owner)
            names.emplace_back(method.name);
    }
    return names;
}

/// In a source the constants need their namespace, unless it is typed already.
Choices constantChoices(Choices constants, bool qualified)
{
    for (std::string& constant : constants)
        constant.insert(0, qualified ? "" : "ge::");
    return constants;
}

Choices quotedChoices(const Method& method, const tree::Definition* known)
{
    Choices names;
    if (method.takes == Method::Takes::Chip) {
        for (const SocFamily& family : socFamilies())
            names.push_back(family.name);
    } else if (known != nullptr && (method.takes == Method::Takes::Input || method.name == "To")) {
        for (const tree::Port& port : known->inputs)
            names.push_back(port.name.text);
    }
    return names;
}

/// For a named list, what its declaration says that it holds.
Method::Takes declaredItems(cpp::Tokens statement)
{
    const auto has = [&](std::string_view text) {
        return std::ranges::count(statement, text, &cpp::Token::text) > 0;
    };
    if (!has("{") || has("("))
        return Method::Takes::Other;
    if (has("DataType"))
        return Method::Takes::Dtypes;
    return has("Format") ? Method::Takes::Formats : Method::Takes::Other;
}

Choices choicesAfter(cpp::Tokens statement, const tree::Definition* known)
{
    if (statement.empty())
        return {};
    const cpp::Token& last = statement.back();
    const Method* call = findMethod(openCall(statement));
    if (last.is(".") || last.is("->"))
        return methodChoices(statement.first(statement.size() - 1));
    if (last.is("\""))
        return call != nullptr ? quotedChoices(*call, known) : Choices();
    switch (call != nullptr ? call->takes : declaredItems(statement)) {
    case Method::Takes::Dtypes: return constantChoices(tree::dtypeConstants(), last.is("::"));
    case Method::Takes::Formats: return constantChoices(tree::formatConstants(), last.is("::"));
    case Method::Takes::Flag: return {"true", "false"};
    case Method::Takes::Option:
        return call->name == "ParamType" ? Choices{"REQUIRED", "OPTIONAL", "DYNAMIC"}
                                         : Choices{"REQUIRED", "OPTIONAL"};
    default: return {};
    }
}

} // namespace

ini::Completions completeDefinition(std::string_view before, const tree::Definition* known)
{
    std::size_t wordStart = before.size();
    while (wordStart > 0 && isNameCharacter(before[wordStart - 1]))
        --wordStart;
    ini::Completions result{.typed = std::string(before.substr(wordStart))};
    before = before.substr(0, wordStart);
    if (before.substr(before.find_last_of('\n') + 1).find("//") != std::string_view::npos)
        return result;

    const std::vector<cpp::Token> statement = cpp::lex(before.substr(before.rfind(';') + 1));
    const std::string typed = lowered(result.typed);
    for (std::string& choice : choicesAfter(statement, known)) {
        const std::string text = lowered(choice);
        if (text.starts_with(typed) || text.starts_with("ge::" + typed))
            result.choices.push_back(std::move(choice));
    }
    return result;
}

} // namespace opwright::check
