#include "core/text.h"
#include "layout/placement.h"
#include "layout/source/declarations.h"
#include "layout/source/declarator.h"
#include "layout/source/resolver.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>
#include <bit>

namespace opwright::layout {
namespace {

constexpr std::uint64_t generatedPack = 8;
constexpr std::size_t mostGaps = 20;

void addGap(Struct& target, Gap gap, Tokens place)
{
    if (target.gaps.size() >= mostGaps || std::ranges::count(target.gaps, gap.name, &Gap::name) > 0)
        return;
    gap.source = place.empty() ? target.source : place.front().source();
    gap.range = place.empty() ? target.nameRange : cpp::rangeOf(place);
    target.gaps.push_back(std::move(gap));
}

void addOpaqueGap(Struct& target, Gap gap)
{
    target.traits.opaque = true;
    addGap(target, std::move(gap), {});
}

std::string writtenType(const Declarator& declarator)
{
    if (const Symbol* defined = declarator.definedType) {
        const Token* name = defined->declarator.name;
        return std::string((name != nullptr ? name : defined->keyword)->text);
    }
    cpp::Cursor cursor(declarator.type);
    Attributes ignored;
    readAttributes(cursor, ignored);
    std::string text = cpp::spelling(cursor.rest());
    while (!declarator.pointer && (text.ends_with('*') || text.ends_with(' ')))
        text.pop_back();
    const bool showsPointer = text.find_first_of("*&") != std::string::npos;
    return declarator.pointer && !showsPointer ? text + '*' : text;
}

Struct declaredStruct(const Symbol& record, const Body& body)
{
    const Declarator& head = record.declarator;
    const Token& name = head.name != nullptr ? *head.name : *record.keyword;
    const bool macro = record.keyword->is(beginMacro);
    Struct target{.name = std::string(head.nameText()),
                  .scope = scopeName(*record.scope),
                  .form = macro ? Form::Macro : Form::Plain,
                  .source = record.keyword->source(),
                  .range = cpp::rangeOf(head.whole),
                  .nameRange =
                      name.file == record.keyword->file ? name.range() : record.keyword->range()};
    target.traits.packedAttribute = head.attributes.packed;
    target.traits.plainOldData = body.plainOldData && !macro && head.type.empty();
    target.traits.polymorphic = body.polymorphic;
    if (body.polymorphic)
        addOpaqueGap(target, {"virtual", Message::tr("virtual functions are not supported")});
    if (record.keyword->is("union"))
        addOpaqueGap(target, {"union", Message::tr("unions are not supported")});
    if (macro && head.name == nullptr)
        addOpaqueGap(target,
                     {std::string(beginMacro),
                      Message::tr("{} takes the struct's name", beginMacro), Gap::Kind::Invalid});
    const Token& last = head.whole.back();
    if (!last.is("}") && !last.is(endMacro) && (macro || !last.is(")")))
        addGap(target,
               {std::string(endMacro),
                Message::tr("{} has no {}", target.name, macro ? endMacro : "}"),
                Gap::Kind::Invalid},
               {});
    return target;
}

Gap unreadMemberGap(Tokens member)
{
    const std::string first(member.front().text);
    if (isFieldMacro(member.front())) {
        return {first,
                first == arrayMacro ? Message::tr("{} takes a type, a length and a name", first)
                                    : Message::tr("{} takes a type and a name", first),
                Gap::Kind::Invalid};
    }
    if (member.size() > 1 && !member.back().is(";") && !member.back().is(")"))
        return {first,
                Message::tr("'{}' does not end with a semicolon", abridged(cpp::spelling(member)))};
    return {first,
            Message::tr("the member that begins with '{}' is not understood", abridged(first))};
}

/// Two objects of one type may not share an address, which only an empty base can bring about.
bool mayShareAnAddress(const Struct& target)
{
    const std::vector<StructPtr>& bases = target.traits.bases;
    const auto hollow = [](const Struct* inner) {
        return inner != nullptr && (inner->fields.empty() || !inner->traits.bases.empty());
    };
    if (std::ranges::none_of(bases, [](const StructPtr& b) { return b && b->fields.empty(); }))
        return false;
    const Struct* first = target.fields.empty() ? nullptr : target.fields.front().nested();
    while (first != nullptr && !hollow(first))
        first = first->fields.front().nested();
    return first != nullptr || std::ranges::count_if(bases, hollow, &StructPtr::get) > 1;
}

} // namespace

Known<Body*> Resolver::bodyOf(Symbol& record, std::optional<Tokens> arguments, Scope& from)
{
    const std::string_view name = record.declarator.nameText();
    const Known<Binding> binding = bind(record, arguments.value_or(Tokens()), from);
    if (!binding)
        return tl::unexpected(binding.error());
    const std::string key = arguments ? '<' + binding->key + '>' : std::string();
    if (const auto known = record.instances.find(key); known != record.instances.end())
        return &known->second;
    if (!spend(record.body.size() * (arguments ? 20 : 1)))
        return exhausted(name);
    Body& body = record.instances[key];
    body.scope = &m_table.addScope(name, binding->scope);
    body.arguments = key;
    readBody(record, body, m_table);
    return &body;
}

Known<StructPtr> Resolver::structOf(Symbol& record, Body& body)
{
    if (body.result)
        return body.result;
    Struct target = declaredStruct(record, body);
    if (std::exchange(body.started, true))
        return invalid(target.name, Message::tr("{} contains itself", target.name));
    target.name += body.arguments;
    target.traits.pack =
        target.form == Form::Macro ? generatedPack : m_packing.at(record.declarator.whole.back());
    if (const auto align = alignmentOf(record.declarator.attributes, *body.scope->parent))
        target.traits.requestedAlign = *align;
    else
        addOpaqueGap(target, align.error());
    addMissingIncludes(target);
    addBases(record, body, target);
    for (const Declarator& declarator : body.fields)
        addField(declarator, *body.scope, target);
    if (mayShareAnAddress(target))
        addOpaqueGap(target,
                     {target.name,
                      Message::tr("an empty base beside another empty struct "
                                  "is not supported")});
    placeFields(target);
    body.result = std::make_shared<const Struct>(std::move(target));
    m_structScopes[body.result.get()] = body.scope;
    return body.result;
}

void Resolver::addMissingIncludes(Struct& target) const
{
    const auto last = m_missingIncludes.lower_bound({target.source, target.range.end});
    for (auto include = m_missingIncludes.lower_bound({target.source, target.range.begin});
         include != last; ++include) {
        const std::string name(include->second);
        addOpaqueGap(target, {name, Message::tr("{} was not found", name)});
    }
}

void Resolver::addBases(const Symbol& record, Body& body, Struct& target)
{
    for (const Tokens tokens : cpp::splitAtCommas(record.declarator.type, true)) {
        cpp::Cursor cursor(tokens);
        std::ignore =
            cursor.accept("public") || cursor.accept("protected") || cursor.accept("private");
        const Known<Type> type = baseTypeOf(cursor.rest(), *body.scope->parent);
        const StructPtr base = type ? type->nested : nullptr;
        if (!base) {
            const std::string name = abridged(cpp::spelling(cursor.rest()));
            addGap(target,
                   type ? Gap{name, Message::tr("'{}' is not a struct", name)} : type.error(),
                   tokens);
        } else if (!spend(base->fields.size() * 20)) {
            addOpaqueGap(target, exhausted(target.name).value());
            return;
        } else {
            for (const Gap& gap : base->gaps)
                addGap(target, gap, tokens);
            target.traits.polymorphic = target.traits.polymorphic || base->traits.polymorphic;
            if (const auto scope = m_structScopes.find(base.get()); scope != m_structScopes.end())
                body.scope->imports.push_back(scope->second);
        }
        target.traits.bases.push_back(base);
    }
}

void Resolver::addField(const Declarator& declarator, Scope& scope, Struct& target)
{
    Field& field = target.fields.emplace_back(Field{.source = declarator.whole.front().source(),
                                                    .range = cpp::rangeOf(declarator.whole)});
    if (declarator.name == nullptr) {
        field.name = "?";
        field.typeName = declarator.whole.front().text;
        m_missedNames = true;
        addGap(target, unreadMemberGap(declarator.whole), declarator.whole);
        return;
    }
    field.name = declarator.name->text;
    field.typeName = writtenType(declarator);
    field.packedAttribute = declarator.attributes.packed;
    for (const Tokens length : declarator.lengths)
        field.lengths.emplace_back(
            length.empty() ? "" : length[0].source()->slice(cpp::rangeOf(length)));

    Known<Type> type = typeOf(declarator, scope);
    const Known<std::uint64_t> align = alignmentOf(declarator.attributes, scope);
    if (declarator.bitField)
        type = unknown(field.name, Message::tr("bit-fields are not supported"));
    if (!type || !align) {
        addGap(target, type ? align.error() : type.error(), declarator.whole);
        return;
    }
    field.requestedAlign = *align;
    field.type = std::move(*type);
    if (const Struct* nested = field.nested()) {
        target.traits.plainOldData = target.traits.plainOldData && nested->traits.plainOldData;
        for (const Gap& gap : nested->gaps)
            addGap(target, gap, declarator.whole);
    }
}

Known<std::uint64_t> Resolver::alignmentOf(const Attributes& attributes, Scope& scope)
{
    if (const Token* word = attributes.unsupported) {
        m_missedNames = true;
        return unknown(
            word->text,
            Message::tr("'{}' may change the layout, and is not known", abridged(word->text)));
    }
    std::uint64_t align = 0;
    for (const Tokens tokens : attributes.alignments) {
        Known<cpp::Integer> value = valueOf(tokens, scope);
        if (!value) {
            Scope* const outer = std::exchange(m_scope, &scope);
            const Known<cpp::Integer> ofType = measure("alignof", tokens);
            m_scope = outer;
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

std::vector<StructPtr> Resolver::mainStructs()
{
    std::vector<StructPtr> structs;
    for (Symbol* symbol : m_table.types) {
        const Tokens whole = symbol->declarator.whole;
        if (!whole.empty() && m_unit.inMainFile(whole.front()))
            collectStructs(*symbol, structs);
    }
    return structs;
}

void Resolver::collectStructs(Symbol& symbol, std::vector<StructPtr>& structs)
{
    const Declarator& head = symbol.declarator;
    if (symbol.kind == Symbol::Kind::Alias && head.name != nullptr && !symbol.parameters
        && !head.type.empty() && head.type.back().text.ends_with('>')) {
        const Known<Type> type = symbolType(symbol, std::nullopt, *symbol.scope);
        if (type && type->nested && type->dimensions.empty() && type->nested->complete()) {
            Struct instance = *type->nested;
            instance.name = head.name->text;
            instance.scope = scopeName(*symbol.scope);
            instance.source = head.whole.front().source();
            instance.range = instance.nameRange = cpp::rangeOf(head.whole);
            structs.push_back(std::make_shared<const Struct>(std::move(instance)));
        }
    }
    if (symbol.kind != Symbol::Kind::Record
        || (head.name == nullptr && !symbol.keyword->is(beginMacro)))
        return;
    const cpp::Descent descent(m_depth);
    const Known<Body*> body = bodyOf(symbol, std::nullopt, *symbol.scope);
    if (!body) {
        Struct refused = declaredStruct(symbol, {});
        addGap(refused, body.error(), {});
        structs.push_back(std::make_shared<const Struct>(std::move(refused)));
        return;
    }
    structs.push_back(structOf(symbol, **body).value());
    for (Symbol* inner : (*body)->scope->declared) {
        if (inner->kind == Symbol::Kind::Record)
            collectStructs(*inner, structs);
    }
}

} // namespace opwright::layout
