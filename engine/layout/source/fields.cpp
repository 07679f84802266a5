#include "layout/source/fields.h"

#include "core/text.h"
#include "layout/source/builtin_types.h"
#include "layout/source/constant_evaluator.h"
#include "layout/source/declarator.h"
#include "layout/source/tiling_macros.h"
#include "layout/source/type_resolver.h"

#include <algorithm>

namespace opwright::layout {
namespace {

constexpr std::size_t mostGaps = 20;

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

Known<std::uint8_t> bitWidthOf(const Declarator& declarator, const Type& type, Scope& scope,
                               Resolution& shared)
{
    const std::string name = abridged(cpp::spelling(declarator.whole));
    if (!integerTypeOf(type))
        return invalid(name, Message::tr("the bit-field '{}' is not of an integer type", name));
    const Known<cpp::Integer> width = shared.constants.valueOf(declarator.bitWidth, scope);
    if (!width)
        return tl::unexpected(width.error());
    if (width->value < (declarator.unnamed ? 0 : 1))
        return invalid(name, Message::tr("the bit-field '{}' has no bits", name));
    if (width->value > std::int64_t{type.scalar.size} * 8
        || !declarator.attributes.alignments.empty())
        return unknown(
            name,
            Message::tr("the bit-field '{}' is aligned, or wider than its type, which is "
                        "not supported",
                        name));
    return static_cast<std::uint8_t>(width->value);
}

Field::Macro macroOf(const Declarator& declarator)
{
    const Token& first = declarator.whole.front();
    if (first.is(structMacro))
        return Field::Macro::Struct;
    if (first.is(arrayMacro))
        return Field::Macro::Array;
    return first.is(fieldMacro) ? Field::Macro::Value : Field::Macro::None;
}

/// Gives `field` its type, alignment and width, or says what is missing for that.
std::optional<Gap> resolve(Field& field, const Declarator& declarator, Scope& scope,
                           Resolution& shared)
{
    Known<Type> type = shared.types.typeOf(declarator, scope);
    const Known<std::uint64_t> align = shared.constants.alignmentOf(declarator.attributes, scope);
    if (!type || !align)
        return type ? align.error() : type.error();
    if (declarator.bitField) {
        const Known<std::uint8_t> width = bitWidthOf(declarator, *type, scope, shared);
        if (!width)
            return width.error();
        field.bitWidth = *width;
    }
    const bool copied = field.macro == Field::Macro::Value || field.macro == Field::Macro::Array;
    if (copied && type->nested && type->nested->form == Form::Macro) {
        return Gap{field.name,
                   Message::tr("'{}' would send the C++ object of {} and not its fields; only {} "
                               "can nest a macro struct",
                               field.name, type->nested->name, structMacro)};
    }
    field.requestedAlign = *align;
    field.type = std::move(*type);
    return std::nullopt;
}

} // namespace

void addGap(Struct& target, Gap gap, Tokens place)
{
    if (target.gaps.size() >= mostGaps || std::ranges::count(target.gaps, gap.name, &Gap::name) > 0)
        return;
    gap.source = place.empty() ? target.source : place.front().source();
    gap.range = place.empty() ? target.nameRange : cpp::rangeOf(place);
    target.gaps.push_back(std::move(gap));
}

void addField(const Declarator& declarator, Scope& scope, Resolution& shared, Struct& target)
{
    Field& field = target.fields.emplace_back(Field{.source = declarator.whole.front().source(),
                                                    .range = cpp::rangeOf(declarator.whole)});
    if (declarator.name == nullptr && !declarator.unnamed) {
        field.name = "?";
        field.typeName = declarator.whole.front().text;
        shared.missedNames = true;
        addGap(target, unreadMemberGap(declarator.whole), declarator.whole);
        return;
    }
    field.name = declarator.nameText();
    field.typeName = writtenType(declarator);
    field.packedAttribute = declarator.attributes.packed;
    field.macro = macroOf(declarator);
    for (const Tokens length : declarator.lengths)
        field.lengths.emplace_back(
            length.empty() ? "" : length[0].source()->slice(cpp::rangeOf(length)));

    if (std::optional<Gap> gap = resolve(field, declarator, scope, shared))
        addGap(target, std::move(*gap), declarator.whole);
    if (const Struct* nested = field.nested()) {
        target.traits.plainOldData = target.traits.plainOldData && nested->traits.plainOldData;
        for (const Gap& gap : nested->gaps)
            addGap(target, gap, declarator.whole);
    }
}

} // namespace opwright::layout
