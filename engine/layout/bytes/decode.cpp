#include "layout/bytes/decode.h"

#include "core/text.h"

#include <algorithm>
#include <ranges>

namespace opwright::layout {
namespace {

std::string subscripts(const std::vector<std::uint64_t>& dimensions, std::uint64_t index)
{
    std::string text;
    for (const std::uint64_t length : std::views::reverse(dimensions)) {
        text.insert(0, formatted("[{}]", index % length));
        index /= length;
    }
    return text;
}

/// False once `budget` is spent.
bool addSlots(const Struct& target, Rule rule, const std::string& prefix, std::uint64_t start,
              std::vector<Slot>& slots, std::size_t& budget)
{
    for (const Field& field : target.fields) {
        const Type& type = *field.type;
        const std::uint64_t offset = start + *field.extent[rule].offset;
        const std::uint64_t cost = type.nested ? std::max<std::uint64_t>(type.count(), 1) : 1;
        if (cost > budget)
            return false;
        budget -= cost;
        if (!type.nested)
            slots.push_back(
                {prefix + field.name, offset, type.scalar, type.dimensions, type.count()});
        const Rule inner = target.innerRule(rule);
        for (std::uint64_t i = 0; type.nested && i < type.count(); ++i) {
            if (!addSlots(*type.nested, inner,
                          prefix + field.name + subscripts(type.dimensions, i) + '.',
                          offset + i * *type.nested->extent[inner].size, slots, budget))
                return false;
        }
    }
    return true;
}

std::int64_t positionOf(const Slot& slot, const Bytes& bytes, std::uint64_t index)
{
    return static_cast<std::int64_t>(slot.offset + index * slot.scalar.size) - bytes.start;
}

/// Empty where `bytes` do not hold the element in full.
std::string_view elementBytes(const Slot& slot, const Bytes& bytes, std::uint64_t index)
{
    const std::int64_t position = positionOf(slot, bytes, index);
    if (position < 0 || position + slot.scalar.size > std::ssize(bytes.data))
        return {};
    return std::string_view(bytes.data).substr(position, slot.scalar.size);
}

Failure noSuchField(std::string_view name, const std::vector<Slot>& slotList)
{
    std::vector<std::string> names;
    std::ranges::transform(slotList, std::back_inserter(names), &Slot::name);
    if (const std::optional<std::string> near = closestWord(name, names))
        return inputError(
            Message::tr("there is no field '{}'; did you mean '{}'?", abridged(name), *near));
    return inputError(Message::tr("there is no field '{}'", abridged(name)));
}

} // namespace

std::string Slot::typeText() const
{
    return scalarName(scalar) + dimensionsText(dimensions);
}

Result<std::vector<Slot>> slotsOf(const Struct& target, Rule rule)
{
    if (!target.complete())
        return inputError(incompleteMessage(target));
    if (target.extent[rule].size > maxDecodedBytes)
        return inputError(Message::tr("{} is larger than the limit of {} bytes", target.name,
                                      withThousands(maxDecodedBytes)));
    std::vector<Slot> slots;
    std::size_t budget = maxSlots;
    if (!addSlots(target, rule, {}, 0, slots, budget))
        return inputError(Message::tr("{} has more than the limit of {} fields to decode",
                                      target.name, withThousands(maxSlots)));
    return slots;
}

Values valuesOf(const Slot& slot, const Bytes& bytes)
{
    Values values(slot.count);
    for (std::uint64_t i = 0; i < slot.count; ++i) {
        if (const std::string_view element = elementBytes(slot, bytes, i); !element.empty())
            values[i] = readScalar(slot.scalar, element);
    }
    return values;
}

std::string valuesText(const Values& values)
{
    std::string text;
    for (const std::optional<Number>& value : values)
        text.append(text.empty() ? "" : ", ").append(value ? numberText(*value) : "?");
    return text;
}

Result<> assign(const Slot& slot, std::string_view text, Bytes& bytes, std::uint64_t first)
{
    const std::vector<std::string_view> words = wordsOf(text, " ,[]{}\t");
    if (words.empty())
        return inputError(Message::tr("{} needs a value", slot.name));
    if (first >= slot.count || words.size() > slot.count - first)
        return inputError(
            Message::tr("too many values for {}, which holds {}", slot.name, slot.count));
    std::string data = bytes.data;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "?")
            continue;
        const Result<std::string> element = scalarBytes(slot.scalar, words[i]);
        if (!element)
            return Failure(element.error());
        const std::int64_t position = positionOf(slot, bytes, first + i);
        if (position < 0)
            return inputError(Message::tr("{} lies before the first byte given", slot.name));
        data.resize(std::max<std::size_t>(data.size(), position + element->size()));
        data.replace(position, element->size(), *element);
    }
    bytes.data = std::move(data);
    return {};
}

Result<> assign(const std::vector<Slot>& slotList, std::string_view assignment, Bytes& bytes)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return usageError(Message::tr("'{}' is not of the form FIELD=VALUE", abridged(assignment)));
    std::string_view name = trimmed(assignment.substr(0, equals));
    std::uint64_t first = 0;
    if (const std::size_t open = name.rfind('['); name.ends_with(']') && open != name.npos) {
        const auto index = parseInteger(name.substr(open + 1, name.size() - open - 2));
        if (index && *index >= 0) {
            first = *index;
            name = name.substr(0, open);
        }
    }
    const auto slot = std::ranges::find(slotList, name, &Slot::name);
    if (slot == slotList.end())
        return noSuchField(name, slotList);
    return assign(*slot, assignment.substr(equals + 1), bytes, first);
}

std::vector<std::uint64_t> differingElements(const Slot& slot, const Bytes& first,
                                             const Bytes& second)
{
    std::vector<std::uint64_t> indices;
    for (std::uint64_t i = 0; i < slot.count; ++i) {
        if (elementBytes(slot, first, i) != elementBytes(slot, second, i))
            indices.push_back(i);
    }
    return indices;
}

} // namespace opwright::layout
