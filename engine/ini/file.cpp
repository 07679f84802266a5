#include "ini/file.h"

#include "core/text.h"
#include "ini/lexing.h"

#include <algorithm>
#include <limits>

namespace opwright::ini {
namespace {

bool takePrefix(std::string_view& text, std::string_view prefix)
{
    const bool found = text.starts_with(prefix);
    if (found)
        text.remove_prefix(prefix.size());
    return found;
}

} // namespace

std::string_view ignoredComment(const Line& line, Dialect dialect)
{
    if (line.kind == Line::Kind::Comment)
        return line.content;
    if (dialect != Dialect::Aicpu)
        return trailingComment(line.content);
    return line.kind == Line::Kind::Header
        ? line.content.substr(headerName(line.content, dialect)->size() + 2)
        : std::string_view();
}

std::optional<Port> parsePort(std::string_view group)
{
    Port port;
    port.dynamic = takePrefix(group, "dynamic_");
    port.output = takePrefix(group, "output");
    if ((!port.output && !takePrefix(group, "input")) || !isDigits(group))
        return std::nullopt;
    constexpr std::int64_t highest = std::numeric_limits<std::int32_t>::max();
    port.number = std::min(parseInteger(group).value_or(highest), highest);
    return port;
}

const Entry* Group::find(std::string_view field) const
{
    // A test for equality mostly ends at the lengths, and so beats halving a group of usual size.
    constexpr std::size_t usualEntries = 32;
    const auto fieldOf = [](const Entry& entry) { return entry.field(); };
    const auto found = entries.size() <= usualEntries
        ? std::ranges::find(entries, field, fieldOf)
        : std::ranges::lower_bound(entries, field, {}, fieldOf);
    return found != entries.end() && found->field() == field ? &*found : nullptr;
}

std::vector<std::string_view> Group::items(std::string_view field) const
{
    const Entry* entry = find(field);
    return listItems(entry != nullptr ? entry->meant : std::string_view());
}

const Group* Operator::group(std::string_view groupName) const
{
    const auto found = std::ranges::lower_bound(groups, groupName, {}, &Group::name);
    return found != groups.end() && found->name == groupName ? &*found : nullptr;
}

const Entry* Operator::find(std::string_view groupName, std::string_view field) const
{
    const Group* found = group(groupName);
    return found != nullptr ? found->find(field) : nullptr;
}

std::vector<const Group*> Operator::ports() const
{
    std::vector<const Group*> result;
    result.reserve(groups.size());
    for (const Group& candidate : groups) {
        if (candidate.port)
            result.push_back(&candidate);
    }
    std::ranges::sort(result, {}, [](const Group* each) {
        return std::tuple(each->port->output, each->port->number, each->port->dynamic, each);
    });
    return result;
}

const Group* Operator::attribute(std::string_view attributeName) const
{
    return group(std::string(attributePrefix).append(attributeName));
}

std::vector<const Group*> Operator::listedAttributes() const
{
    std::vector<const Group*> result;
    if (const Group* attr = group("attr")) {
        for (const std::string_view listed : attr->items("list")) {
            if (const Group* found = attribute(listed))
                result.push_back(found);
        }
    }
    return result;
}

std::string_view File::keep(std::string value)
{
    return *assembledValues.emplace_back(std::make_unique<const std::string>(std::move(value)));
}

bool File::inSource(std::string_view part) const
{
    const std::string_view bytes = source->bytes();
    const std::less_equal<> notAfter;
    return notAfter(bytes.data(), part.data())
        && notAfter(part.data() + part.size(), bytes.data() + bytes.size());
}

const Operator* File::operatorAt(std::size_t offset) const
{
    const auto next = std::ranges::upper_bound(operators, offset, {},
                                               [](const Operator& op) { return op.extent.begin; });
    return next != operators.begin() && offset <= (next - 1)->extent.end ? &*(next - 1) : nullptr;
}

bool isOperatorName(std::string_view name)
{
    return !name.empty() && std::ranges::all_of(name, isNameCharacter);
}

std::optional<bool> parseCustomFlag(std::string_view value)
{
    const std::string word = lowered(value);
    for (const std::string_view yes : {"y", "yes", "t", "true", "on", "1"}) {
        if (word == yes)
            return true;
    }
    for (const std::string_view no : {"n", "no", "f", "false", "off", "0"}) {
        if (word == no)
            return false;
    }
    return std::nullopt;
}

} // namespace opwright::ini
