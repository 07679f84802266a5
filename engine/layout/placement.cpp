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
        extent.align = nested != nullptr ? hostStructAlign : extent.align;
        return extent;
    }
    const bool packable =
        nested == nullptr || nested->traits.plainOldData || nested->traits.packedAttribute;
    if (field.packedAttribute || (owner.traits.packedAttribute && packable))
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

    std::optional<std::uint64_t> take(std::optional<std::uint64_t> size, std::uint64_t alignment)
    {
        known = known && size && end <= maxStructBytes;
        if (!known)
            return std::nullopt;
        const std::uint64_t offset = roundedUp(end, alignment);
        end = offset + *size;
        align = std::max(align, alignment);
        return offset;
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
    for (Field& field : target.fields) {
        Extent& extent = field.extent[rule] = measured(field, target, rule);
        extent.offset = fill.take(extent.size, extent.align);
    }
    const bool sent = target.form == Form::Macro && rule == Rule::Host;
    const std::uint64_t align =
        sent ? hostStructAlign : std::max(fill.align, target.traits.requestedAlign);
    const bool empty = !sent && target.fields.empty() && fill.end == 0;
    const std::uint64_t size = roundedUp(empty ? 1 : fill.end, align);
    target.extent[rule] = {0, size, align};
    if (rule == Rule::Packed)
        target.dataSize = target.traits.plainOldData && !empty ? size : fill.end;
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
    std::erase_if(target.fields, [](const Field& field) { return field.inherited; });
    Fill fill{.known = !target.traits.opaque};
    const std::vector<Field> inherited = placeBases(target, fill);
    for (const Rule rule : {Rule::Packed, Rule::Host})
        placeOwnFields(target, rule, fill);
    target.fields.insert(target.fields.begin(), inherited.begin(), inherited.end());
    checkLimits(target);
    if (!target.complete())
        target.extent = {};
}

} // namespace opwright::layout
