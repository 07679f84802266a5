#include "layout/placement.h"

#include "core/text.h"
#include "cpp/expression.h"

#include <algorithm>

namespace opwright::layout {
namespace {

constexpr std::uint64_t hostStructAlign = 8;

std::uint64_t roundedUp(std::uint64_t value, std::uint64_t align)
{
    return (value + align - 1) / align * align;
}

std::uint64_t capped(std::uint64_t align, const Traits& traits)
{
    return traits.pack == 0 ? align : std::min(align, traits.pack);
}

/// The macros start a value, and an array, at a multiple of the element's size, whatever that is.
std::uint64_t hostAlignOf(const Field& field, const Extent& extent)
{
    if (field.macro == Field::Macro::Struct && field.nested() != nullptr)
        return hostStructAlign;
    const std::uint64_t count = field.macro == Field::Macro::Array ? field.type->dimensions[0] : 1;
    return extent.size > 0U ? *extent.size / count : extent.align;
}

/// A field's size and alignment, before it has an offset.
Extent measured(const Field& field, const Struct& owner, Rule rule)
{
    if (!field.type)
        return {};
    const Struct* nested = field.nested();
    Extent extent = nested != nullptr
        ? nested->extent[owner.innerRule(rule)]
        : Extent{.size = field.type->scalar.size, .align = field.type->scalar.size};
    extent.offset.reset();
    if (extent.size)
        *extent.size *= field.type->count();
    if (owner.form == Form::Macro && rule == Rule::Host) {
        extent.align = hostAlignOf(field, extent);
        return extent;
    }
    const bool packable =
        nested == nullptr || nested->traits.plainOldData || nested->traits.packedAttribute;
    // Under `#pragma pack`, a packed bit-field still aligns its struct.
    const bool keepsAlign = field.bitWidth && owner.traits.pack != 0;
    if (!keepsAlign && (field.packedAttribute || (owner.traits.packedAttribute && packable)))
        extent.align = 1;
    extent.align = capped(std::max(extent.align, field.requestedAlign), owner.traits);
    return extent;
}

/// How far a struct is filled.
struct Fill
{
    std::uint64_t end = 0;
    std::uint64_t align = 1;
    bool known = true;
    /// The highest bits of the last byte, where a bit-field has left them.
    std::uint64_t freeBits = 0;

    std::optional<std::uint64_t> take(std::optional<std::uint64_t> size, std::uint64_t alignment)
    {
        known = known && size && end <= maxStructBytes;
        if (!known)
            return std::nullopt;
        const std::uint64_t offset = roundedUp(end, alignment);
        end = offset + *size;
        freeBits = 0;
        align = std::max(align, alignment);
        return offset;
    }

    /// `extent` comes with the size and alignment of the bit-field's type.
    void takeBits(const Field& field, const Traits& owner, Extent& extent)
    {
        const std::uint64_t width = *field.bitWidth;
        const std::uint64_t unit = *extent.size * 8;
        const bool dense = owner.pack != 0 || owner.packedAttribute || field.packedAttribute;
        std::uint64_t bit = end * 8 - freeBits;
        if (width == 0 || (!dense && bit % unit + width > unit))
            bit = roundedUp(bit, unit);
        end = (bit + width + 7) / 8;
        freeBits = end * 8 - bit - width;
        if (!field.name.empty())
            align = std::max(align, extent.align);
        extent.bits = *field.bitWidth;
        extent.firstBit = known ? bit % 8 : 0;
        extent.offset = known ? std::optional(bit / 8) : std::nullopt;
        extent.size = known ? std::optional(end - bit / 8) : std::nullopt;
    }
};

std::vector<Field> placeBases(const Struct& target, Fill& fill)
{
    std::vector<Field> fields;
    for (const StructPtr& base : target.traits.bases) {
        fill.known = fill.known && base && base->complete() && fields.size() <= maxStructFields;
        if (!base || fields.size() > maxStructFields)
            continue;
        const std::uint64_t align = capped(base->extent.packed.align, target.traits);
        const std::optional<std::uint64_t> start = fill.take(base->dataSize, align);
        for (Field field : base->fields) {
            field.extent.host = field.extent.packed = field.extent.packed.within(start);
            field.inherited = true;
            fields.push_back(std::move(field));
        }
    }
    return fields;
}

void placeOwnFields(Struct& target, Rule rule, Fill fill)
{
    std::uint64_t highest = fill.end;
    std::size_t index = 0;
    for (Field& field : target.fields) {
        fill.known = fill.known && index++ != target.traits.certainFields;
        if (target.traits.isUnion)
            fill.end = fill.freeBits = 0;
        field.inUnion = target.traits.isUnion;
        Extent& extent = field.extent[rule] = measured(field, target, rule);
        if (field.bitWidth)
            fill.takeBits(field, target.traits, extent);
        else
            extent.offset = fill.take(extent.size, extent.align);
        highest = std::max(highest, fill.end);
    }
    fill.end = highest;
    const bool sent = target.form == Form::Macro && rule == Rule::Host;
    const std::uint64_t align =
        sent ? hostStructAlign : std::max(fill.align, target.traits.requestedAlign);
    const bool empty = !sent && fill.end == 0
        && std::ranges::all_of(target.fields,
                               [](const Field& field) { return field.bitWidth == 0; });
    const std::uint64_t size = roundedUp(empty ? 1 : fill.end, align);
    target.extent[rule] = {0, size, align};
    if (rule == Rule::Packed)
        target.dataSize = target.traits.plainOldData && !empty ? size : fill.end;
}

/// The fields that members with and without a name give their struct.
std::vector<Field> namedFields(const std::vector<Field>& members)
{
    std::vector<Field> fields;
    for (const Field& member : members) {
        if (!member.name.empty())
            fields.push_back(member);
        if (!member.name.empty() || member.nested() == nullptr)
            continue;
        for (Field field : member.nested()->fields) {
            field.extent.host = field.extent.packed =
                field.extent.packed.within(member.extent.packed.offset);
            field.inUnion = field.inUnion || member.inUnion;
            fields.push_back(std::move(field));
        }
    }
    return fields;
}

void checkLimits(Struct& target)
{
    target.treeSize = target.fields.size();
    for (const Field& field : target.fields) {
        if (const Struct* nested = field.nested()) {
            target.treeSize += nested->treeSize;
            target.treeDepth = std::max(target.treeDepth, nested->treeDepth + 1);
        }
    }
    for (const StructPtr& base : target.traits.bases)
        target.treeDepth = std::max(target.treeDepth, base ? base->treeDepth + 1 : 0);
    Message message;
    if (target.treeSize > maxStructFields || target.treeDepth > cpp::maxNesting) {
        message = Message::tr("{} is past the limit of {} fields or {} levels of nesting",
                              target.name, withThousands(maxStructFields), cpp::maxNesting);
        target.fields.clear();
        target.traits.bases.clear();
        target.traits.members.clear();
        // It stays past the limit, and so does whatever holds it.
        target.treeSize = maxStructFields + 1;
    } else if (std::max(target.extent.packed.size, target.extent.host.size) > maxStructBytes) {
        message = Message::tr("{} is larger than the limit of {} bytes", target.name,
                              withThousands(maxStructBytes));
    }
    if (!message.empty())
        target.gaps.push_back(
            {target.name, message, Gap::Kind::Invalid, target.source, target.nameRange});
}

} // namespace

void placeFields(Struct& target)
{
    target.traits.members.clear();
    Fill fill{.known = !target.traits.opaque};
    const std::vector<Field> inherited = placeBases(target, fill);
    for (const Rule rule : {Rule::Packed, Rule::Host})
        placeOwnFields(target, rule, fill);
    if (std::ranges::any_of(target.fields, [](const Field& field) { return field.name.empty(); })) {
        target.traits.members = std::move(target.fields);
        target.fields = namedFields(target.traits.members);
    }
    target.fields.insert(target.fields.begin(), inherited.begin(), inherited.end());
    checkLimits(target);
    if (!target.complete())
        target.extent = {};
}

} // namespace opwright::layout
