#include "layout/struct.h"

#include "core/text.h"

#include <algorithm>

namespace opwright::layout {

std::uint64_t Type::count() const
{
    constexpr std::uint64_t tooMany = maxStructBytes + 1;
    std::uint64_t product = 1;
    for (const std::uint64_t length : dimensions)
        product = std::min(product * std::min(length, tooMany), tooMany);
    return product;
}

Extent Extent::within(std::optional<std::uint64_t> start) const
{
    return {start && offset ? std::optional(*start + *offset) : std::nullopt, size, align, firstBit,
            bits};
}

std::string Extent::offsetText() const
{
    return bits > 0 && offset ? formatted("{}:{}", *offset, int{firstBit}) : knownText(offset);
}

std::string Extent::sizeText() const
{
    return bits > 0 ? formatted("{}b", int{bits}) : knownText(size);
}

std::string Field::typeText() const
{
    return typeName + (bitWidth ? formatted(":{}", int{*bitWidth}) : lengthsText());
}

std::string Field::lengthsText() const
{
    std::string text;
    for (std::size_t i = 0; i < lengths.size(); ++i)
        text += '[' + (type ? std::to_string(type->dimensions[i]) : abridged(lengths[i])) + ']';
    return text;
}

std::string Struct::qualifiedName() const
{
    return scope.empty() ? name : scope + "::" + name;
}

bool Struct::isTilingData() const
{
    return form == Form::Macro || lowered(name).find("tilingdata") != std::string::npos;
}

std::vector<Field> Struct::ownMembers() const
{
    if (!traits.members.empty())
        return traits.members;
    return {std::ranges::find(fields, false, &Field::inherited), fields.end()};
}

std::vector<Range> Struct::holes(Rule rule) const
{
    std::vector<Range> used;
    used.reserve(fields.size() + 1);
    for (const Field& field : fields) {
        if (const Extent& place = field.extent[rule]; place.offset && place.size)
            used.push_back({*place.offset, *place.offset + *place.size});
    }
    if (!std::ranges::is_sorted(used, {}, &Range::begin))
        std::ranges::sort(used, {}, &Range::begin);
    if (const std::optional<std::uint64_t> size = extent[rule].size)
        used.push_back({*size, *size});
    std::vector<Range> found;
    std::size_t end = 0;
    for (const Range bytes : used) {
        if (bytes.begin > end)
            found.push_back({end, bytes.begin});
        end = std::max(end, bytes.end);
    }
    return found;
}

std::uint64_t Struct::padding(Rule rule) const
{
    std::uint64_t bytes = 0;
    for (const Range hole : holes(rule))
        bytes += hole.size();
    for (const Field& field : fields) {
        if (const Struct* inner = field.nested(); inner != nullptr && !field.inUnion)
            bytes += inner->padding(innerRule(rule)) * field.type->count();
    }
    return bytes;
}

Message incompleteMessage(const Struct& target)
{
    const Gap& gap = target.gaps.front();
    return Message::tr("{}:{}: the layout of {} is incomplete: {}", gap.source->path(),
                       gap.source->position(gap.range.begin).line, target.name, gap.message);
}

std::string_view ruleName(Rule rule)
{
    return rule == Rule::Host ? "host" : "packed";
}

std::string scalarName(Scalar scalar)
{
    switch (scalar.encoding) {
    case Encoding::Signed: return formatted("int{}_t", scalar.size * 8);
    case Encoding::Unsigned: return formatted("uint{}_t", scalar.size * 8);
    case Encoding::Bool: return "bool";
    case Encoding::BFloat: return "bfloat16_t";
    case Encoding::Float: break;
    }
    if (scalar.size == 2)
        return "half";
    return scalar.size == 4 ? "float" : "double";
}

std::string dimensionsText(const std::vector<std::uint64_t>& dimensions)
{
    std::string text;
    for (const std::uint64_t length : dimensions)
        text += formatted("[{}]", length);
    return text;
}

std::string knownText(std::optional<std::uint64_t> number)
{
    return number ? std::to_string(*number) : "?";
}

} // namespace opwright::layout
