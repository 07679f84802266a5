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
    return {start && offset ? std::optional(*start + *offset) : std::nullopt, size, align};
}

std::string Field::typeText() const
{
    return typeName + lengthsText();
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

std::uint64_t Struct::padding(Rule rule) const
{
    std::uint64_t bytes = *extent[rule].size;
    for (const Field& field : fields) {
        bytes -= *field.extent[rule].size;
        if (const Struct* inner = field.nested())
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
