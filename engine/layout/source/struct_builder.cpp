#include "layout/source/struct_builder.h"

#include "core/text.h"
#include "layout/placement.h"
#include "layout/source/constant_evaluator.h"
#include "layout/source/declarations.h"
#include "layout/source/fields.h"
#include "layout/source/tiling_macros.h"
#include "layout/source/type_resolver.h"
#include "layout/source/uncertainty.h"

#include <algorithm>

namespace opwright::layout {
namespace {

constexpr std::uint64_t generatedPack = 8;

void addOpaqueGap(Struct& target, Gap gap)
{
    target.traits.opaque = true;
    addGap(target, std::move(gap));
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
    target.traits.isUnion = record.keyword->is("union");
    if (macro && head.name == nullptr)
        addOpaqueGap(target,
                     {std::string(beginMacro),
                      Message::tr("{} takes the struct's name", beginMacro), Gap::Kind::Invalid});
    const Token& last = head.whole.back();
    if (!last.is("}") && !last.is(endMacro) && (macro || !last.is(")")))
        addGap(target,
               {std::string(endMacro),
                Message::tr("{} has no {}", target.name, macro ? endMacro : "}"),
                Gap::Kind::Invalid});
    return target;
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

Known<Body*> StructBuilder::bodyOf(Symbol& record, std::optional<Tokens> arguments, Scope& from)
{
    const std::string_view name = record.declarator.nameText();
    const Known<Binding> binding = m_shared.types.bind(record, arguments.value_or(Tokens()), from);
    if (!binding)
        return tl::unexpected(binding.error());
    const std::string key = arguments ? '<' + binding->key + '>' : std::string();
    if (const auto known = record.instances.find(key); known != record.instances.end())
        return &known->second;
    if (!m_shared.budget.spend(record.body.size() * (arguments ? 20 : 1)))
        return m_shared.budget.exhausted(name);
    Body& body = record.instances[key];
    body.scope = &m_shared.table.addScope(name, binding->scope);
    body.arguments = key;
    readBody(record, body, m_shared.table);
    return &body;
}

Known<StructPtr> StructBuilder::structOf(Symbol& record, Body& body)
{
    if (body.result)
        return body.result;
    Struct target = declaredStruct(record, body);
    if (std::exchange(body.started, true))
        return invalid(target.name, Message::tr("{} contains itself", target.name));
    target.name += body.arguments;
    addTraits(record, body, target);
    addBases(record, body, target);
    for (const Declarator& declarator : body.fields)
        addField(declarator, *body.scope, m_shared, target);
    if (mayShareAnAddress(target))
        addOpaqueGap(target,
                     {target.name,
                      Message::tr("an empty base beside another empty struct "
                                  "is not supported")});
    placeFields(target);
    body.result = std::make_shared<const Struct>(std::move(target));
    m_scopes[body.result.get()] = body.scope;
    return body.result;
}

StructPtr StructBuilder::refused(const Symbol& record, Gap why)
{
    Struct target = declaredStruct(record, {});
    addGap(target, std::move(why));
    return std::make_shared<const Struct>(std::move(target));
}

Scope* StructBuilder::scopeOf(const Struct* target) const
{
    const auto found = m_scopes.find(target);
    return found == m_scopes.end() ? nullptr : found->second;
}

void StructBuilder::addTraits(const Symbol& record, const Body& body, Struct& target)
{
    const Declarator& head = record.declarator;
    const Known<std::uint64_t> pack =
        target.form == Form::Macro ? generatedPack : m_packing.at(head.whole.back());
    const Known<std::uint64_t> align =
        m_shared.constants.alignmentOf(head.attributes, *body.scope->parent);
    target.traits.pack = pack.value_or(0);
    target.traits.requestedAlign = align.value_or(0);
    if (!pack || !align)
        addOpaqueGap(target, pack ? align.error() : pack.error());
    if (const cpp::Doubt* include = record.trailingName != nullptr
            ? m_shared.uncertainty.missingIncludeBefore(*record.trailingName)
            : nullptr) {
        const std::string name = abridged(record.trailingName->text);
        addOpaqueGap(target,
                     {name,
                      Message::tr("'{}' may be an attribute from {}, which was not found", name,
                                  abridged(include->cause.name))});
    }
    if (const auto doubt = m_shared.uncertainty.about(record, body)) {
        target.traits.certainFields = doubt->fieldsBefore;
        const bool atField = doubt->fieldsBefore > 0 && doubt->fieldsBefore < body.fields.size();
        addGap(target, doubt->gap, atField ? body.fields[doubt->fieldsBefore].whole : Tokens());
    }
    m_shared.missedNames = m_shared.missedNames || !target.complete();
}

void StructBuilder::addBases(const Symbol& record, Body& body, Struct& target)
{
    for (const Tokens tokens : cpp::splitAtCommas(record.declarator.type, true)) {
        cpp::Cursor cursor(tokens);
        std::ignore =
            cursor.accept("public") || cursor.accept("protected") || cursor.accept("private");
        const Known<Type> type = m_shared.types.baseTypeOf(cursor.rest(), *body.scope->parent);
        const StructPtr base = type ? type->nested : nullptr;
        if (!base) {
            const std::string name = abridged(cpp::spelling(cursor.rest()));
            addGap(target,
                   type ? Gap{name, Message::tr("'{}' is not a struct", name)} : type.error(),
                   tokens);
        } else if (!m_shared.budget.spend(base->fields.size() * 20)) {
            addOpaqueGap(target, m_shared.budget.exhausted(target.name).value());
            return;
        } else {
            for (const Gap& gap : base->gaps)
                addGap(target, gap, tokens);
            target.traits.polymorphic = target.traits.polymorphic || base->traits.polymorphic;
            if (Scope* scope = scopeOf(base.get()))
                m_shared.names.addBase(*body.scope, *scope);
        }
        target.traits.bases.push_back(base);
    }
}

} // namespace opwright::layout
