#include "layout/source/constant_evaluator.h"

#include "core/text.h"
#include "layout/source/builtin_types.h"
#include "layout/source/declarator.h"
#include "layout/source/type_resolver.h"
#include "layout/source/uncertainty.h"

#include <algorithm>
#include <bit>

namespace opwright::layout {

Known<cpp::Integer> ConstantEvaluator::valueOf(Tokens tokens, Scope& scope)
{
    const auto quoted = [&] {
        return abridged(cpp::spelling(tokens.first(std::min<std::size_t>(tokens.size(), 100))));
    };
    if (!m_shared.budget.spend(tokens.size()))
        return m_shared.budget.exhausted(quoted());
    Scope* const outerScope = std::exchange(m_scope, &scope);
    std::optional<Gap> gap = std::exchange(m_operandGap, std::nullopt);
    const std::optional<cpp::Integer> value = evaluate(tokens);
    m_scope = outerScope;
    std::swap(gap, m_operandGap);
    if (value)
        return *value;
    if (gap)
        return tl::unexpected(std::move(*gap));
    if (wentTooDeep())
        return m_shared.budget.exhausted(quoted());
    return unknown(quoted(), Message::tr("'{}' has no integer value", quoted()));
}

Known<cpp::Integer> ConstantEvaluator::assumedValue(Symbol& symbol)
{
    if (symbol.value)
        return *symbol.value;
    const Declarator& declarator = symbol.declarator;
    const std::string_view name = declarator.name->text;
    if (symbol.inProgress)
        return invalid(name, Message::tr("{} is defined in terms of itself", name));
    symbol.inProgress = true;
    Known<cpp::Integer> value = declarator.initialiser.empty()
        ? cpp::Integer{}
        : valueOf(declarator.initialiser, *symbol.scope);
    if (value && symbol.steps > 0)
        value = cpp::applyOperator("+", *value, {symbol.steps, {64, false}}).value_or(*value);
    if (!declarator.type.empty())
        value = converted(std::move(value), declarator, *symbol.scope);
    symbol.inProgress = false;
    symbol.value = value;
    return value;
}

Known<cpp::Integer> ConstantEvaluator::converted(Known<cpp::Integer> value, const Declarator& to,
                                                 Scope& scope)
{
    // What a function's head may have before its type is of no account here.
    Tokens words = to.type;
    while (!words.empty() && words.front().text.starts_with("__"))
        words = words.subspan(1);
    if (!value || std::ranges::any_of(words, [](const Token& word) { return word.is("auto"); }))
        return value;
    const Known<Type> type = m_shared.types.baseTypeOf(words, scope);
    if (!type)
        return tl::unexpected(type.error());
    if (const auto integer = integerTypeOf(*type); integer && to.lengths.empty())
        return value->convertedTo(*integer);
    const std::string text =
        abridged(to.name != nullptr ? std::string(to.name->text) : cpp::spelling(to.type));
    return unknown(text, Message::tr("'{}' has no integer value", text));
}

std::optional<cpp::Integer> ConstantEvaluator::named(cpp::Cursor& cursor)
{
    Known<cpp::Integer> value = operand(cursor);
    if (value)
        return *value;
    if (!m_operandGap)
        m_operandGap = std::move(value.error());
    return std::nullopt;
}

std::optional<cpp::IntegerType> ConstantEvaluator::castType(Tokens tokens)
{
    cpp::Cursor cursor(tokens);
    const Lookup lookup = m_shared.names.lookUp(cursor, *m_scope, false);
    const bool isType = lookup.symbol != nullptr
        ? lookup.symbol->kind == Symbol::Kind::Alias || lookup.symbol->kind == Symbol::Kind::Enum
        : isTypeWord(tokens.back().text) || standardScalar(tokens.back().text);
    if (!isType)
        return std::nullopt;
    const Known<Type> type = m_shared.types.baseTypeOf(tokens, *m_scope);
    return type ? integerTypeOf(*type) : std::nullopt;
}

Known<cpp::Integer> ConstantEvaluator::operand(cpp::Cursor& cursor)
{
    const std::string_view first = cursor.peek().text;
    if (cursor.accept("sizeof") || cursor.accept("alignof") || cursor.accept("__alignof__"))
        return measure(first, cursor.group(), *m_scope);
    if (cursor.accept("static_cast")) {
        const Declarator target = typeDeclarator(cursor.angleGroup());
        return converted(valueOf(cursor.group(), *m_scope), target, *m_scope);
    }
    const std::size_t start = cursor.position();
    const Lookup lookup = m_shared.names.lookUp(cursor, *m_scope, false);
    const Tokens name = cursor.since(start);
    const bool called = lookup.symbol != nullptr && lookup.symbol->kind == Symbol::Kind::Function;
    if (called || (lookup.symbol != nullptr && lookup.symbol->kind == Symbol::Kind::Constant)) {
        const Tokens arguments = called ? cursor.group() : Tokens();
        if (std::optional<Gap> gap = m_shared.uncertainty.about(*lookup.symbol)) {
            m_shared.missedNames = true;
            return tl::unexpected(std::move(*gap));
        }
        return called ? call(*lookup.symbol, arguments) : assumedValue(*lookup.symbol);
    }
    if ((cursor.peek().is("(") || cursor.peek().is("{")) && !name.empty()) {
        if (const std::optional<cpp::IntegerType> type = castType(name)) {
            return valueOf(cursor.group(), *m_scope).map([&](cpp::Integer value) {
                return value.convertedTo(*type);
            });
        }
    }
    return standardValue(lookup, cursor);
}

Known<cpp::Integer> ConstantEvaluator::measure(std::string_view keyword, Tokens operand,
                                               Scope& scope)
{
    const Known<Type> type = m_shared.types.typeOf(typeDeclarator(operand), scope);
    if (!type)
        return tl::unexpected(type.error());
    if (type->nested && !type->nested->complete())
        return tl::unexpected(type->nested->gaps.front());
    if (type->count() > maxStructBytes) {
        const std::string text = abridged(cpp::spelling(operand));
        return invalid(text,
                       Message::tr("{} is larger than the limit of {} bytes", text,
                                   withThousands(maxStructBytes)));
    }
    const Extent element = type->nested ? type->nested->extent.packed
                                        : Extent{0, type->scalar.size, type->scalar.size};
    return cpp::Integer::size(keyword == "sizeof" ? *element.size * type->count() : element.align);
}

Known<cpp::Integer> ConstantEvaluator::call(const Symbol& function, Tokens arguments)
{
    const std::string_view name = function.declarator.name->text;
    const Tokens body = function.body;
    if (body.size() < 3 || !body.front().is("return") || !body.back().is(";"))
        return unknown(
            name,
            Message::tr("'{}' is not a single return statement, so it cannot be evaluated", name));
    const Known<Binding> binding = m_shared.types.bind(function, arguments, *m_scope);
    if (!binding)
        return tl::unexpected(binding.error());
    return converted(valueOf(body.subspan(1, body.size() - 2), *binding->scope),
                     function.declarator, *binding->scope);
}

Known<cpp::Integer> ConstantEvaluator::standardValue(const Lookup& lookup, cpp::Cursor& cursor)
{
    const std::string name = nameText(lookup.name);
    const std::vector<Tokens> arguments =
        cpp::splitAtCommas(cursor.peek().is("(") ? cursor.group() : Tokens());
    if ((name == "std::max" || name == "std::min") && arguments.size() == 2) {
        const Known<cpp::Integer> first = valueOf(arguments[0], *m_scope);
        const Known<cpp::Integer> second = valueOf(arguments[1], *m_scope);
        if (!first || !second)
            return first ? second : first;
        const bool less = cpp::applyOperator("<", *first, *second)->value != 0;
        return less == (name == "std::min") ? first : second;
    }
    m_shared.missedNames = true;
    return unknown(name, Message::tr("unknown constant '{}'", abridged(name)));
}

Known<std::uint64_t> ConstantEvaluator::alignmentOf(const Attributes& attributes, Scope& scope)
{
    if (const Token* word = attributes.unsupported) {
        m_shared.missedNames = true;
        return unknown(
            word->text,
            Message::tr("'{}' may change the layout, and is not known", abridged(word->text)));
    }
    std::uint64_t align = 0;
    for (const Tokens tokens : attributes.alignments) {
        Known<cpp::Integer> value = valueOf(tokens, scope);
        if (!value) {
            const Known<cpp::Integer> ofType = measure("alignof", tokens, scope);
            if (!ofType)
                return tl::unexpected(value.error());
            value = ofType;
        }
        const auto bytes = static_cast<std::uint64_t>(value->value);
        if (std::popcount(bytes) > 1 || bytes > maxStructBytes)
            return invalid("alignas", Message::tr("{} is not a valid alignment", value->value));
        align = std::max(align, bytes);
    }
    return align;
}

} // namespace opwright::layout
