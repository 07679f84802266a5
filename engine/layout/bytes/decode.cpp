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
        const Extent& extent = field.extent[rule];
        if (!extent.offset)
            break;
        const Type& type = *field.type;
        const std::uint64_t offset = start + *extent.offset;
        const std::uint64_t cost = type.nested ? std::max<std::uint64_t>(type.count(), 1) : 1;
        if (cost > budget)
            return false;
        budget -= cost;
        if (!type.nested)
            slots.push_back({prefix + field.name, offset, type.scalar, type.dimensions,
                             type.count(), extent.firstBit, extent.bits});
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

std::int64_t positionOf(const Slot& slot, std::int64_t start, std::uint64_t index)
{
    return static_cast<std::int64_t>(slot.offset + index * slot.scalar.size) - start;
}

std::int64_t elementSize(const Slot& slot)
{
    return slot.bits > 0 ? static_cast<std::int64_t>(slot.size()) : slot.scalar.size;
}

bool bitAt(std::string_view bytes, std::size_t bit)
{
    return ((static_cast<unsigned char>(bytes[bit / 8]) >> (bit % 8)) & 1U) != 0;
}

void copyBits(std::string_view from, std::size_t first, std::size_t count, std::string& to,
              std::size_t at)
{
    for (std::size_t i = 0; i < count; ++i) {
        if (bitAt(from, first + i) != bitAt(to, at + i))
            to[(at + i) / 8] = static_cast<char>(to[(at + i) / 8] ^ (1 << ((at + i) % 8)));
    }
}

/// Empty where `data` does not hold the element in full. A bit-field is widened to its type.
std::string elementBytes(const Slot& slot, std::string_view data, std::int64_t start,
                         std::uint64_t index)
{
    const std::int64_t position = positionOf(slot, start, index);
    if (position < 0 || position + elementSize(slot) > std::ssize(data))
        return {};
    data = data.substr(position, elementSize(slot));
    if (slot.bits == 0)
        return std::string(data);
    const bool negative =
        slot.scalar.encoding == Encoding::Signed && bitAt(data, slot.firstBit + slot.bits - 1U);
    std::string widened(slot.scalar.size, negative ? '\xFF' : '\0');
    copyBits(data, slot.firstBit, slot.bits, widened, 0);
    return widened;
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
    return scalarName(scalar)
        + (bits > 0 ? formatted(":{}", int{bits}) : dimensionsText(dimensions));
}

std::string Slot::offsetText(std::uint64_t index) const
{
    return Extent{.offset = offset + index * scalar.size, .firstBit = firstBit, .bits = bits}
        .offsetText();
}

Result<std::vector<Slot>> slotsOf(const Struct& target, Rule rule)
{
    if (!target.complete())
        return inputError(incompleteMessage(target));
    return knownSlotsOf(target, rule);
}

Result<std::vector<Slot>> knownSlotsOf(const Struct& target, Rule rule)
{
    if (knownSize(target, rule) > maxDecodedBytes)
        return inputError(Message::tr("{} is larger than the limit of {} bytes", target.name,
                                      withThousands(maxDecodedBytes)));
    std::vector<Slot> slots;
    std::size_t budget = maxSlots;
    if (!addSlots(target, rule, {}, 0, slots, budget))
        return inputError(Message::tr("{} has more than the limit of {} fields to decode",
                                      target.name, withThousands(maxSlots)));
    if (slots.empty() && !target.complete())
        return inputError(incompleteMessage(target));
    return slots;
}

std::uint64_t knownSize(const Struct& target, Rule rule)
{
    std::uint64_t size = target.extent[rule].size.value_or(0);
    for (const Field& field : target.fields) {
        if (const Extent& extent = field.extent[rule]; extent.offset)
            size = std::max(size, *extent.offset + *extent.size);
    }
    return size;
}

std::optional<Number> valueOf(const Slot& slot, std::string_view bytes, std::uint64_t index)
{
    const std::string element = elementBytes(slot, bytes, 0, index);
    return element.empty() ? std::nullopt : std::optional(readScalar(slot.scalar, element));
}

Values valuesOf(const Slot& slot, const Bytes& bytes)
{
    Values values(slot.count);
    for (std::uint64_t i = 0; i < slot.count; ++i) {
        if (const std::string element = elementBytes(slot, bytes.data, bytes.start, i);
            !element.empty())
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
        const std::int64_t position = positionOf(slot, bytes.start, first + i);
        if (position < 0)
            return inputError(Message::tr("{} lies before the first byte given", slot.name));
        data.resize(std::max<std::size_t>(data.size(), position + elementSize(slot)));
        copyBits(*element, 0, slot.bits > 0 ? slot.bits : element->size() * 8, data,
                 position * 8 + slot.firstBit);
        if (slot.bits > 0 && elementBytes(slot, data, bytes.start, 0) != *element)
            return inputError(
                Message::tr("'{}' is not a value of {}", abridged(words[i]), slot.typeText()));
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
        if (elementBytes(slot, first.data, first.start, i)
            != elementBytes(slot, second.data, second.start, i))
            indices.push_back(i);
    }
    return indices;
}

} // namespace opwright::layout
