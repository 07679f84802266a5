#include "check/code/constants.h"

#include "check/code/syntax.h"
#include "cpp/expression.h"

#include <algorithm>

namespace opwright::check {
namespace {

using cpp::Integer;

bool namesAnIntegerType(std::string_view word)
{
    return word == "int" || word == "size_t" || word == "unsigned" || word == "long"
        || (word.ends_with("_t") && (word.starts_with("int") || word.starts_with("uint")));
}

class ConstantReader : public cpp::Evaluator
{
public:
    ConstantReader(const CodeFile& file, const CodeBase& code)
        : m_unit(code.ownUnitOf(file))
    {
    }

protected:
    std::optional<cpp::IntegerType> castType(Tokens tokens) override
    {
        return namesAnIntegerType(tokens.back().text) ? std::optional(cpp::IntegerType{64})
                                                      : std::nullopt;
    }

    std::optional<Integer> named(cpp::Cursor& cursor) override
    {
        std::string_view owner;
        cursor.accept("::");
        while (cursor.peek(1).is("::")) {
            owner = cursor.next().text;
            cursor.next();
        }
        const std::string_view name = cursor.next().text;
        if (name == "static_cast" && cursor.peek().is("<"))
            cursor.angleGroup();
        if (!cursor.peek().is("("))
            return valueOf(name, owner);
        const Tokens argument = cursor.group();
        return name == "static_cast" || namesAnIntegerType(name) ? evaluate(argument)
                                                                 : std::nullopt;
    }

private:
    using Values = std::vector<std::optional<Integer>>;

    std::optional<Integer> valueOf(std::string_view name, std::string_view owner)
    {
        constexpr int mostLookUps = 200;
        if (++m_lookUps > mostLookUps)
            return std::nullopt;
        for (const CodeFile* file : m_unit) {
            const Values values = valuesIn(*file, name, owner);
            const auto agrees = [&](const auto& each) {
                return each && each->value == values[0]->value;
            };
            if (!values.empty())
                return std::ranges::all_of(values, agrees) ? values.front() : std::nullopt;
        }
        return std::nullopt;
    }

    /// One for each declaration.
    Values valuesIn(const CodeFile& file, std::string_view name, std::string_view owner)
    {
        Values values;
        const std::vector<const Token*> mentions = file.mentions(name);
        for (const Token* token : mentions) {
            if (file.inDirective(token) ? token[-1].is("define") : isDeclaredAt(token))
                values.push_back(declaredValue(token));
        }
        if (mentions.empty() || (!values.empty() && owner.empty()) || file.uses("enum").empty())
            return values;
        for (const cpp::Declared* each :
             file.outline().named(name, cpp::Declared::Kind::Enumerator)) {
            std::optional<Integer> value = each->body.empty() ? Integer() : evaluate(each->body);
            if (value && __builtin_add_overflow(value->value, each->step, &value->value))
                value.reset();
            if (each->owner == owner)
                return {value};
            values.push_back(value);
        }
        return values;
    }

    std::optional<Integer> declaredValue(const Token* name)
    {
        if (name[-1].is("define"))
            return evaluate(expressionFrom(name + 1));
        const bool constant = std::ranges::any_of(typeBefore(name), [](const Token& word) {
            return isAnyOf(word, {"const", "constexpr"});
        });
        if (!constant || !isAnyOf(name[1], {"=", "{"}))
            return std::nullopt;
        const Tokens value = expressionFrom(name + 2);
        // A default argument ends with a comma or a parenthesis.
        return isAnyOf(value.data()[value.size()], {";", "}"}) ? evaluate(value) : std::nullopt;
    }

    const CodeFiles& m_unit;
    int m_lookUps = 0;
};

} // namespace

std::optional<std::int64_t> constantOf(Tokens expression, const CodeFile& file,
                                       const CodeBase& code)
{
    if (expression.empty())
        return std::nullopt;
    const std::optional<Integer> found =
        expression.size() == 1 && expression[0].kind == cpp::TokenKind::Number
        ? cpp::parseLiteral(expression[0].text)
        : ConstantReader(file, code).evaluate(expression);
    return found ? std::optional(found->value) : std::nullopt;
}

} // namespace opwright::check
