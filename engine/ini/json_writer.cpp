#include "ini/json_writer.h"

#include "core/format.h"
#include "core/utf8.h"

#include <algorithm>
#include <array>

namespace opwright::ini {
namespace {

void appendEscape(std::string& out, char32_t code)
{
    constexpr std::string_view shortForms = "\"\\\b\f\n\r\t";
    constexpr char32_t firstAstral = 0x10000;
    if (code >= firstAstral) {
        const std::uint32_t offset = code - firstAstral;
        out +=
            formatted("\\u{:04x}\\u{:04x}", 0xD800 + (offset >> 10U), 0xDC00 + (offset & 0x3FFU));
    } else if (const std::size_t at = shortForms.find(static_cast<char>(code));
               code < 0x80 && at != std::string_view::npos) {
        out += {'\\', "\"\\bfnrt"[at]};
    } else {
        out += formatted("\\u{:04x}", static_cast<std::uint32_t>(code));
    }
}

/// The bytes that stand for themselves in a JSON string.
constexpr auto plainBytes = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = ' '; c <= '~'; ++c)
        table[c] = c != '"' && c != '\\';
    return table;
}();

void appendString(std::string& out, std::string_view text)
{
    out += '"';
    for (;;) {
        const std::string_view plain(text.begin(), std::ranges::find_if(text, [](unsigned char c) {
                                         return !plainBytes[c];
                                     }));
        out += plain;
        text.remove_prefix(plain.size());
        if (text.empty())
            break;
        const Character next = firstCharacter(text);
        appendEscape(out, next.size > 0 ? next.code : U'\uFFFD');
        text.remove_prefix(std::max<std::size_t>(next.size, 1));
    }
    out += '"';
}

/// `appendMember` writes a name, a colon and a value.
template <class Members, class Append>
void appendObject(std::string& out, const Members& members, std::size_t depth, Append appendMember)
{
    constexpr std::size_t indent = 4;
    out += '{';
    for (const auto& member : members) {
        out.append(&member == &members.front() ? "\n" : ",\n").append((depth + 1) * indent, ' ');
        appendMember(member);
    }
    if (!members.empty())
        out.append("\n").append(depth * indent, ' ');
    out += '}';
}

} // namespace

std::string operatorsJson(std::span<const Operator* const> operators)
{
    // The JSON is about one and a half times its ini; growing into that would copy it twice over.
    std::size_t iniBytes = 0;
    for (const Operator* op : operators)
        iniBytes += op->extent.size();
    std::string out;
    out.reserve(2 * iniBytes);
    const auto appendName = [&](std::string_view name) {
        appendString(out, name);
        out += ':';
    };
    appendObject(out, operators, 0, [&](const Operator* op) {
        appendName(op->name);
        appendObject(out, op->groups, 1, [&](const Group& group) {
            appendName(group.name);
            appendObject(out, group.entries, 2, [&](const Entry& entry) {
                appendName(entry.field());
                appendString(out, entry.value);
            });
        });
    });
    return out;
}

std::optional<int> jsonLineOf(const File& file, const Operator& op, int iniLine)
{
    const Range line = file.source->line(iniLine);
    const auto entry = std::ranges::find_if(
        op.entries, [&](const Entry& each) { return line.contains(file.rangeOf(each.key).begin); });
    if (entry == op.entries.end())
        return std::nullopt;
    // Above it stand "{", the operator's name, two lines for each earlier group, and its group's.
    const auto earlierGroups = op.group(entry->group()) - op.groups.data();
    return static_cast<int>(4 + 2 * earlierGroups + (entry - op.entries.begin()));
}

} // namespace opwright::ini
