#include "layout/source/type_resolver.h"

#include "core/text.h"
#include "layout/source/builtin_types.h"
#include "layout/source/constant_evaluator.h"
#include "layout/source/declarator.h"
#include "layout/source/struct_builder.h"
#include "layout/source/type_definition.h"
#include "layout/source/uncertainty.h"

#include <algorithm>
#include <limits>

namespace opwright::layout {
namespace {

/// Tells a template's instances apart, and names them.
std::string argumentText(const Type& type)
{
    return (type.nested ? type.nested->qualifiedName() : scalarName(type.scalar))
        + dimensionsText(type.dimensions);
}

void skipSpecifiers(cpp::Cursor& cursor)
{
    Attributes ignored;
    while (readAttribute(cursor, ignored) || skipTypeKeyword(cursor)
           || (isSpecifier(cursor.peek()) && cursor.accept(cursor.peek().text))) {
    }
}

} // namespace

Known<Type> TypeResolver::typeOf(const Declarator& declarator, Scope& scope)
{
    Known<Type> type = Type{.scalar = {Encoding::Unsigned, 8}};
    if (!declarator.pointer) {
        type = declarator.definedType != nullptr
            ? symbolType(*declarator.definedType, std::nullopt, scope)
            : baseTypeOf(declarator.type, scope);
    }
    for (std::size_t i = 0; i < declarator.lengths.size() && type; ++i) {
        const Tokens tokens = declarator.lengths[i];
        const Known<cpp::Integer> length =
            tokens.empty() ? cpp::Integer{} : m_shared.constants.valueOf(tokens, scope);
        if (!length)
            return tl::unexpected(length.error());
        if (length->value < 0 || length->value > std::int64_t{maxStructBytes}) {
            const std::string text = abridged(cpp::spelling(tokens));
            return invalid(text,
                           Message::tr("the array length '{}' is not between 0 and the limit "
                                       "of {}",
                                       text, withThousands(maxStructBytes)));
        }
        if (type->dimensions.size() >= cpp::maxNesting)
            return m_shared.budget.exhausted(cpp::spelling(declarator.type));
        type->dimensions.insert(type->dimensions.begin() + std::ptrdiff_t(i), length->value);
    }
    return type;
}

Known<Type> TypeResolver::baseTypeOf(Tokens tokens, Scope& scope)
{
    const cpp::Descent descent(m_shared.budget.depth);
    if (!m_shared.budget.spend(tokens.size()))
        return m_shared.budget.exhausted(
            cpp::spelling(tokens.first(std::min<std::size_t>(tokens.size(), 8))));
    cpp::Cursor cursor(tokens);
    std::vector<std::string_view> words;
    for (skipSpecifiers(cursor); isTypeWord(cursor.peek().text); skipSpecifiers(cursor))
        words.push_back(cursor.next().text);
    const Lookup lookup = words.empty() ? m_shared.names.lookUp(cursor, scope, true) : Lookup{};
    skipSpecifiers(cursor);
    // A first declarator's stars stand among the words of the type that later ones share.
    while (cursor.accept("*") || cursor.accept("&") || cursor.accept(">>"))
        skipSpecifiers(cursor);
    if (cursor.atEnd() && !lookup.name.empty())
        return typeOf(lookup, scope);
    if (const auto scalar = scalarOfWords(words); scalar && cursor.atEnd() && !words.empty())
        return Type{.scalar = *scalar, .builtIn = true};
    const std::string text = abridged(cpp::spelling(tokens));
    m_shared.missedNames = true;
    // `int a` and `int b;` on the next line read as one field `b`.
    if (cursor.position() > 0 && cursor.peek(1).startsLine)
        return unknown(text,
                       Message::tr("'{}' does not end with a semicolon",
                                   abridged(cpp::spelling(tokens.first(cursor.position() + 1)))));
    return unknown(text, Message::tr("unknown type '{}'", text));
}

Known<Type> TypeResolver::typeOf(const Lookup& lookup, Scope& from)
{
    const QualifiedName& name = lookup.name;
    const bool standard = name.front() == "std";
    const std::optional<Scalar> scalar =
        name.size() == (standard ? 2U : 1U) ? standardScalar(name.back()) : std::nullopt;
    if (lookup.symbol != nullptr && !lookup.symbol->inProgress) {
        Known<Type> type = symbolType(*lookup.symbol, lookup.arguments, from);
        if (type || !scalar)
            return type;
    }
    if (scalar)
        return Type{.scalar = *scalar, .builtIn = true};
    if (standard && name.size() == 2 && name.back() == "byte")
        return Type{.scalar = {Encoding::Unsigned, 1}};
    if ((standard || name.size() == 1) && name.back() == "array" && lookup.arguments)
        return standardArray(*lookup.arguments, from);
    if (!standard) {
        if (Symbol* symbol = m_shared.names.findAnywhere(name))
            return symbolType(*symbol, lookup.arguments, from);
        m_shared.missedNames = true;
        if (auto type = lookup.arguments ? std::nullopt : m_elsewhere(name, m_shared.budget.depth))
            return std::move(*type);
    }
    const std::string text = nameText(name);
    return unknown(text, Message::tr("unknown type '{}'", abridged(text)));
}

Known<Type> TypeResolver::symbolType(Symbol& symbol, std::optional<Tokens> arguments, Scope& from)
{
    if (symbol.type)
        return *symbol.type;
    const std::string_view name = symbol.declarator.nameText();
    const cpp::Descent descent(m_shared.budget.depth);
    if (!m_shared.budget.spend(1))
        return m_shared.budget.exhausted(name);
    if (symbol.kind == Symbol::Kind::Record) {
        return m_shared.structs.bodyOf(symbol, arguments, from)
            .and_then([&](Body* body) { return m_shared.structs.structOf(symbol, *body); })
            .map([](StructPtr nested) { return Type{.nested = std::move(nested)}; });
    }
    const Attributes& attributes = symbol.declarator.attributes;
    if (symbol.kind != Symbol::Kind::Alias && symbol.kind != Symbol::Kind::Enum)
        return unknown(name, Message::tr("'{}' is not a type", name));
    if (attributes.packed || attributes.unsupported != nullptr || !attributes.alignments.empty())
        return unknown(name, Message::tr("the attributes of '{}' are not supported", name));
    if (std::optional<Gap> gap = m_shared.uncertainty.about(symbol)) {
        m_shared.missedNames = true;
        return tl::unexpected(std::move(*gap));
    }
    if (symbol.inProgress)
        return invalid(name, Message::tr("{} is defined in terms of itself", name));

    const Known<Binding> binding = bind(symbol, arguments.value_or(Tokens()), from);
    if (!binding)
        return tl::unexpected(binding.error());
    symbol.inProgress = true;
    Known<Type> type = symbol.kind == Symbol::Kind::Enum
        ? enumType(symbol)
        : typeOf(symbol.declarator, *binding->scope);
    symbol.inProgress = false;
    if (type)
        type->builtIn = false;
    if (!symbol.parameters)
        symbol.type = type;
    return type;
}

Known<Type> TypeResolver::enumType(Symbol& symbol)
{
    if (!symbol.declarator.type.empty())
        return baseTypeOf(symbol.declarator.type, *symbol.scope);
    if (isScopedEnum(symbol))
        return Type{.scalar = {Encoding::Signed, 4}};
    std::int64_t lowest = 0;
    std::uint64_t highest = 0;
    for (Symbol* enumerator : symbol.inner->declared) {
        const Known<cpp::Integer> number = m_shared.constants.assumedValue(*enumerator);
        if (!number)
            return tl::unexpected(number.error());
        if (number->value < 0 && !number->type.isUnsigned)
            lowest = std::min(lowest, number->value);
        else
            highest = std::max(highest, static_cast<std::uint64_t>(number->value));
    }
    const bool fits = lowest < 0 ? lowest >= std::numeric_limits<std::int32_t>::min()
            && highest <= std::numeric_limits<std::int32_t>::max()
                                 : highest <= std::numeric_limits<std::uint32_t>::max();
    return Type{
        .scalar = {lowest < 0 ? Encoding::Signed : Encoding::Unsigned, std::uint8_t(fits ? 4 : 8)}};
}

Known<Type> TypeResolver::standardArray(Tokens arguments, Scope& scope)
{
    const std::vector<Tokens> parts = cpp::splitAtCommas(arguments, true);
    if (parts.size() == 2 && !parts[1].empty()) {
        Declarator array = typeDeclarator(parts[0]);
        array.lengths.insert(array.lengths.begin(), parts[1]);
        Known<Type> type = typeOf(array, scope);
        if (!type || type->count() > 0)
            return type;
    }
    return unknown("std::array", Message::tr("unknown type '{}'", std::string("std::array")));
}

Known<Binding> TypeResolver::bind(const Symbol& symbol, Tokens arguments, Scope& from)
{
    if (!symbol.parameters)
        return Binding{symbol.scope, {}};
    constexpr std::size_t stepsPerScope = 200;
    const std::string_view name = symbol.declarator.nameText();
    if (!m_shared.budget.spend(stepsPerScope + symbol.parameters->size() * 20))
        return m_shared.budget.exhausted(name);
    if (symbol.overloaded)
        return unknown(name,
                       Message::tr("'{}' has specialisations or overloads, which are not "
                                   "supported",
                                   name));
    Binding binding{&m_shared.table.addScope({}, symbol.scope), {}};
    const std::vector<Tokens> given = cpp::splitAtCommas(arguments, true);
    std::size_t index = 0;
    for (const Tokens parameter : cpp::splitAtCommas(*symbol.parameters, true)) {
        cpp::Cursor cursor(parameter);
        const bool isType = cursor.peek().is("typename") || cursor.peek().is("class");
        Symbol bound{.kind = isType ? Symbol::Kind::Alias : Symbol::Kind::Constant,
                     .declarator = readDeclarator(cursor)};
        const bool hasArgument = index < given.size();
        const Tokens tokens = hasArgument ? given[index++] : bound.declarator.initialiser;
        Scope& scope = hasArgument ? from : *binding.scope;
        std::string text(bound.declarator.nameText());
        if (tokens.empty()) {
            const auto gap = tl::unexpected(
                Gap{text, Message::tr("the template parameter '{}' has no value here", text),
                    Gap::Kind::Parameter});
            bound.type = gap;
            bound.value = gap;
        } else if (isType) {
            bound.type = typeOf(typeDeclarator(tokens), scope);
            text = *bound.type ? argumentText(**bound.type) : cpp::spelling(tokens);
        } else {
            bound.value = m_shared.constants.converted(m_shared.constants.valueOf(tokens, scope),
                                                       bound.declarator, *binding.scope);
            text = *bound.value ? std::to_string((*bound.value)->value) : cpp::spelling(tokens);
        }
        binding.key += (binding.key.empty() ? "" : ", ") + text;
        m_shared.table.add(*binding.scope, std::move(bound));
    }
    if (!m_shared.budget.spend(binding.key.size()))
        return m_shared.budget.exhausted(name);
    return binding;
}

} // namespace opwright::layout
