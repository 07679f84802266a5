#include "tree/definition/variables.h"

#include "cpp/expression.h"
#include "tree/definition/expressions.h"
#include "tree/definition/literals.h"

namespace opwright::tree {
namespace {

bool hasToken(cpp::Tokens tokens, std::string_view text)
{
    return std::ranges::count(tokens, text, &cpp::Token::text) > 0;
}

bool isReference(cpp::Tokens type)
{
    return !type.empty() && (type.back().is("&") || type.back().is("&&") || type.back().is("*"));
}

/// The last name outside template arguments that is no qualifier: "vector" for a vector.
std::string_view typeName(cpp::Tokens type)
{
    std::string_view name;
    for (cpp::Cursor cursor(type); !cursor.atEnd(); cursor.angleGroup()) {
        if (const cpp::Token& word = cursor.next(); word.isIdentifier() && !word.is("const"))
            name = word.text;
    }
    return name;
}

bool isIntegerType(std::string_view name)
{
    return name == "int" || name == "long" || name == "unsigned" || name == "size_t"
        || (name.ends_with("_t") && (name.starts_with("int") || name.starts_with("uint")));
}

/// Where the name stands in `type name …`; 0 if the tokens do not begin so.
std::size_t declaredName(cpp::Tokens tokens)
{
    cpp::Cursor cursor(tokens);
    std::size_t name = 0;
    while (cursor.peek().isIdentifier() || cursor.peek().is("::") || cursor.peek().is("*")
           || cursor.peek().is("&") || cursor.peek().is("&&")) {
        name = cursor.position();
        cursor.next();
        cursor.angleGroup();
    }
    const bool isName = name > 0 && tokens[name].isIdentifier() && !tokens[name - 1].is("::")
        && tokens.front().isIdentifier();
    return isName ? name : 0;
}

} // namespace

Value* converted(Heap& heap, cpp::Tokens type, Value* value)
{
    const std::string_view name = typeName(type);
    const std::optional<double> number = numberIn(*value);
    if (number && (name == "float" || name == "double"))
        return heap.make({.kind = Value::Kind::Real, .real = *number});
    if (number && isIntegerType(name) && !value->is(Value::Kind::Integer))
        return std::abs(*number) < 1e18 ? heap.integer(static_cast<std::int64_t>(*number))
                                        : heap.unknown();
    return value;
}

bool Variables::declare(cpp::Tokens statement, Scope& scope)
{
    const std::size_t first = declaredName(statement);
    if (first == 0)
        return false;
    const cpp::Tokens type = statement.first(first);
    for (const cpp::Tokens piece : cpp::splitAtCommas(statement.subspan(first), true)) {
        if (piece.empty() || !piece.front().isIdentifier())
            m_heap.stop(statement.data());
        else
            scope.variables[piece.front().text] = initial(type, piece.subspan(1), scope);
    }
    return true;
}

void Variables::bind(cpp::Tokens declaration, Value* value, Scope& scope)
{
    const auto bracket = std::ranges::find(declaration, "[", &cpp::Token::text);
    if (const std::size_t name = declaredName(declaration); name > 0) {
        const cpp::Tokens type = declaration.first(name);
        scope.variables[declaration[name].text] =
            isReference(type) ? value : m_heap.copy(*converted(m_heap, type, value));
    } else if (bracket != declaration.end()) {
        std::size_t index = 0;
        for (const cpp::Token& part : cpp::Tokens(bracket, declaration.end())) {
            if (part.isIdentifier())
                scope.variables[part.text] =
                    index < value->items.size() ? value->items[index++] : m_heap.unknown();
        }
    }
}

Value* Variables::initial(cpp::Tokens type, cpp::Tokens initialiser, Scope& scope)
{
    cpp::Cursor cursor(initialiser);
    TypeKind kind = kindOf(type);
    for (; cursor.peek().is("["); cursor.group())
        kind = TypeKind::Container;
    Expressions expressions(m_machine, scope);
    if (cursor.accept("=") && !cursor.peek().is("{")) {
        Value* value = expressions.evaluate(cursor.rest());
        return isReference(type) ? value : m_heap.copy(*converted(m_heap, type, value));
    }

    const bool braces = cursor.peek().is("{");
    const Values arguments = expressions.evaluateEach(cursor.group());
    if (kind == TypeKind::Config && (arguments.empty() || arguments[0]->is(Value::Kind::Text)))
        return m_machine.builder.makeConfig(!arguments.empty());
    if (kind == TypeKind::Array && arguments.empty())
        return blankArray(type, scope);
    // A number is no dtype or format, so `{n, ge::DT_INT8}` gives a vector n items.
    const bool repeats = typeName(type) == "vector" && arguments.size() == 2
        && arguments[0]->is(Value::Kind::Integer) && arguments[1]->is(Value::Kind::Constant)
        && (hasToken(type, "DataType") || hasToken(type, "Format"));
    if (kind == TypeKind::Array || (kind == TypeKind::Container && braces && !repeats))
        return m_heap.copy(*m_heap.list(arguments));
    if (kind == TypeKind::Container) {
        Value* list = m_machine.containers.construct(arguments);
        return list != nullptr ? list : m_heap.unknown();
    }
    if (kind != TypeKind::Other && arguments.size() == 1)
        return m_heap.copy(*converted(m_heap, type, arguments[0]));
    if (braces && typeName(type) == "auto")
        return m_heap.copy(*m_heap.list(arguments));
    if (std::ranges::any_of(arguments, &Value::isVendorObject))
        m_heap.stop(type.data());
    return m_heap.unknown();
}

Value* Variables::blankArray(cpp::Tokens type, Scope& scope)
{
    const auto open = std::ranges::find(type, "<", &cpp::Token::text);
    const auto arguments = cpp::splitAtCommas(cpp::Cursor({open, type.end()}).angleGroup(), true);
    const Value* size =
        arguments.size() == 2 ? Expressions(m_machine, scope).evaluate(arguments[1]) : nullptr;
    Value* list = size != nullptr ? m_machine.containers.construct({m_heap.copy(*size)}) : nullptr;
    return list != nullptr ? list : m_heap.unknown();
}

Variables::TypeKind Variables::kindOf(cpp::Tokens type) const
{
    std::string_view name = typeName(type);
    if (const auto aliases = m_machine.outline.named(name, cpp::Declared::Kind::Alias);
        aliases.size() == 1)
        name = typeName(aliases.front()->body);
    if (name == "OpAICoreConfig")
        return TypeKind::Config;
    if (name == "array")
        return TypeKind::Array;
    if (name == "vector" || name == "initializer_list" || name == "pair" || name == "list"
        || name == "map" || name == "unordered_map")
        return TypeKind::Container;
    const bool simple = isIntegerType(name) || name == "float" || name == "double" || name == "bool"
        || name == "string" || name == "char" || name == "auto" || name == "ScalarVar"
        || (hasToken(type, "ge") && (name == "DataType" || name == "Format"));
    return simple ? TypeKind::Simple : TypeKind::Other;
}

bool Variables::isType(cpp::Tokens name) const
{
    return kindOf(name) != TypeKind::Other;
}

Value* Variables::find(const cpp::Token& name, std::string_view qualifier, const Scope& scope)
{
    for (const Scope* level = &scope; level != nullptr && qualifier.empty(); level = level->outer) {
        if (const auto found = level->variables.find(name.text); found != level->variables.end())
            return found->second;
    }
    Value* value = global(name, qualifier);
    return value != nullptr ? value : m_heap.make(builtInValue(name, qualifier));
}

Value* Variables::global(const cpp::Token& name, std::string_view qualifier)
{
    using Kind = cpp::Declared::Kind;
    std::vector<const cpp::Declared*> candidates = m_machine.outline.named(name.text);
    m_heap.spend(candidates.size());
    if (candidates.empty() || qualifier == "ge")
        return nullptr;
    const auto isNearest = [&](const cpp::Declared* declared) {
        return qualifier.empty() ? m_machine.classes.contains(declared->owner)
                                 : declared->owner == qualifier;
    };
    if (std::ranges::any_of(candidates, isNearest))
        std::erase_if(candidates, std::not_fn(isNearest));
    const cpp::Declared& declared = *candidates.front();
    // `REQUIRED` and its like keep their meaning where the SDK's header was found.
    if (declared.kind == Kind::Enumerator
        && builtInValue(name, qualifier).is(Value::Kind::Constant))
        return nullptr;
    if (candidates.size() > 1 || m_machine.isUncertain(declared.body))
        return m_heap.unknown(&name);
    if (declared.kind == Kind::Function)
        return m_heap.make({.kind = Value::Kind::Function,
                            .parameters = declared.parameters,
                            .body = declared.body,
                            .scope = m_machine.globals});
    if (declared.kind == Kind::Enumerator) {
        const Value* base = declared.body.empty()
            ? m_heap.integer(0)
            : Expressions(m_machine, *m_machine.globals).evaluate(declared.body);
        const auto sum = cpp::applyOperator("+", {base->integer, {64}}, {declared.step, {64}});
        return sum && base->is(Value::Kind::Integer) ? m_heap.integer(sum->value)
                                                     : m_heap.unknown(&name);
    }
    if (declared.kind != Kind::Variable || hasToken(declared.head, "extern"))
        return m_heap.unknown(&name);
    Value*& value = m_machine.evaluated[&declared];
    if (value == nullptr) {
        value = m_heap.unknown(&name);
        value = initial(declared.head, declared.body, *m_machine.globals);
    }
    return value;
}

} // namespace opwright::tree
