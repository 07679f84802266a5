#include "tree/definition/literals.h"

#include "core/dtype.h"
#include "core/text.h"
#include "cpp/integer.h"
#include "tree/definition/type_names.h"

#include <cfloat>
#include <charconv>
#include <cmath>

namespace opwright::tree {
namespace {

std::optional<std::string> unquoted(std::string_view literal)
{
    if (literal.starts_with("R\"(") && literal.size() >= 5)
        return std::string(literal.substr(3, literal.size() - 5));
    if (literal.size() < 2 || !literal.starts_with('"') || !literal.ends_with('"'))
        return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at + 1 < literal.size(); ++at) {
        const bool escaped = literal[at] == '\\';
        at += escaped ? 1 : 0;
        if (escaped && literal[at] != '"' && literal[at] != '\\')
            return std::nullopt;
        text += literal[at];
    }
    return text;
}

std::optional<std::int64_t> wholeNumberIn(const Value& value)
{
    if (value.is(Value::Kind::Integer))
        return value.integer;
    const std::optional<double> number = numberIn(value);
    if (!number || !(std::abs(*number) < 1e18))
        return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<std::string> listText(std::string_view itemType, const Value& list)
{
    if (!list.is(Value::Kind::List))
        return std::nullopt;
    std::vector<std::string> items;
    for (const Value* item : list.items) {
        const std::optional<std::string> text = defaultValueText(itemType, item);
        if (!text)
            return std::nullopt;
        items.push_back(*text);
    }
    return formatted("[{}]", joined(items, ","));
}

/// Any other name that is not known may come from a header that was not found.
bool isMisspeltType(std::string_view name, std::string_view qualifier)
{
    if (qualifier == "ge" || qualifier == "DataType" || qualifier == "Format")
        return true;
    return qualifier.empty()
        && ((name.starts_with("DT_") && closestWord(name, dtypeConstants()))
            || (name.starts_with("FORMAT_") && closestWord(name, formatConstants())));
}

} // namespace

Value literalValue(const cpp::Token& token)
{
    Value value{.token = &token};
    if (token.kind == cpp::TokenKind::String) {
        if (std::optional<std::string> text = unquoted(token.text)) {
            value.kind = Value::Kind::Text;
            value.text = std::move(*text);
        }
    } else if (const std::optional<cpp::Integer> integer = cpp::parseLiteral(token.text)) {
        value.kind = Value::Kind::Integer;
        value.integer = integer->value;
    } else {
        const char* end = token.text.data() + token.text.size();
        const auto read = std::from_chars(token.text.data(), end, value.real);
        if (read.ec == std::errc() && end - read.ptr <= 1)
            value.kind = Value::Kind::Real;
    }
    return value;
}

Value builtInValue(const cpp::Token& name, std::string_view qualifier)
{
    static const std::map<std::string_view, std::int64_t> integers{{"true", 1},
                                                                   {"false", 0},
                                                                   {"INT_MAX", INT32_MAX},
                                                                   {"INT_MIN", INT32_MIN},
                                                                   {"INT32_MAX", INT32_MAX},
                                                                   {"INT32_MIN", INT32_MIN},
                                                                   {"INT64_MAX", INT64_MAX},
                                                                   {"INT64_MIN", INT64_MIN}};
    static const std::map<std::string_view, double> reals{{"FLT_MAX", FLT_MAX},
                                                          {"FLT_MIN", FLT_MIN},
                                                          {"FLT_EPSILON", FLT_EPSILON},
                                                          {"INFINITY", HUGE_VAL}};
    if (const auto integer = integers.find(name.text); integer != integers.end())
        return {.kind = Value::Kind::Integer, .token = &name, .integer = integer->second};
    if (const auto real = reals.find(name.text); real != reals.end())
        return {.kind = Value::Kind::Real, .token = &name, .real = real->second};

    const bool isConstant = iniWordOf(name.text) || isMisspeltType(name.text, qualifier)
        || name.is("REQUIRED") || name.is("OPTIONAL") || name.is("DYNAMIC") || name.is("VIRTUAL")
        || name.is("IGNORE") || qualifier == "FollowType" || qualifier == "ScalarType";
    if (!isConstant)
        return {.token = &name};
    return {.kind = Value::Kind::Constant, .token = &name, .text = std::string(name.text)};
}

std::optional<double> numberIn(const Value& value)
{
    if (value.is(Value::Kind::Integer))
        return static_cast<double>(value.integer);
    if (value.is(Value::Kind::Real))
        return value.real;
    if (!value.is(Value::Kind::Constant) || !value.text.starts_with("DT_"))
        return std::nullopt;
    constexpr double undefinedDtype = 28;
    if (value.text == "DT_UNDEFINED")
        return undefinedDtype;
    const Result<Dtype> dtype = parseDtype(value.text);
    return dtype ? std::optional<double>(static_cast<int>(*dtype)) : std::nullopt;
}

std::optional<std::string> defaultValueText(std::string_view type, const Value* value)
{
    const bool isList = type.starts_with("list");
    if (value == nullptr || (value->is(Value::Kind::List) && value->items.empty())) {
        if (isList || type == "str")
            return isList ? "[]" : "";
        return type == "bool" ? "false" : "0";
    }
    if (isList)
        return listText(type == "listListInt" ? "listInt" : lowered(type.substr(4)), *value);
    if (value->is(Value::Kind::List) && value->items.size() == 1)
        value = value->items[0];
    if (type == "str")
        return value->is(Value::Kind::Text) ? std::optional(value->text) : std::nullopt;
    if (type == "int") {
        const std::optional<std::int64_t> number = wholeNumberIn(*value);
        return number ? std::optional(std::to_string(*number)) : std::nullopt;
    }
    // A string literal converts to true, whatever it says.
    if (type == "bool" && value->is(Value::Kind::Text))
        return "true";
    const std::optional<double> number = numberIn(*value);
    if (!number)
        return std::nullopt;
    if (type == "bool")
        return *number != 0 ? "true" : "false";
    return formatted("{:g}", static_cast<float>(*number));
}

std::optional<std::string> initValueText(const Value& value)
{
    if (value.is(Value::Kind::Integer))
        return std::to_string(value.integer);
    if (value.items.size() != 2 || !value.items[0]->is(Value::Kind::Constant))
        return std::nullopt;
    const std::string type = lowered(value.items[0]->text);
    const std::optional<double> number = numberIn(*value.items[1]);
    if (!number)
        return std::nullopt;
    return formatted(R"({{ "is_list" : false, "type": "{}", "value": {}}})", type,
                     type.starts_with("float")
                         ? formatted("{:f}", *number)
                         : std::to_string(wholeNumberIn(*value.items[1]).value_or(0)));
}

} // namespace opwright::tree
