#include "runner/kernel/places.h"

#include "core/files.h"
#include "core/process.h"
#include "core/text.h"
#include "cpp/cursor.h"
#include "cpp/lexer.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Reads addr2line's "/path:12 (discriminator 3)". A line outside the user's code gives nothing.
kernel::Place ownPlaceIn(std::string_view line, std::string_view cache)
{
    line = line.substr(0, line.rfind(" (discriminator"));
    const std::size_t colon = line.rfind(':');
    if (colon == line.npos || !line.starts_with('/'))
        return {};
    const std::string path = absolutePath(std::string(line.substr(0, colon)));
    const std::int64_t number = parseInteger(line.substr(colon + 1)).value_or(0);
    if (number <= 0 || path.starts_with(cache) || containsAny(path, {"/include/c++/"}))
        return {};
    return {path, static_cast<std::uint32_t>(number)};
}

std::string firstBufferIn(std::string_view text)
{
    const std::vector<cpp::Token> tokens = cpp::lex(text);
    for (cpp::Cursor cursor(tokens); !cursor.atEnd();) {
        if (!cursor.next().text.starts_with("InitBuf") || !cursor.peek().is("("))
            continue;
        const std::vector<cpp::Tokens> arguments = cpp::splitAtCommas(cursor.group());
        const std::string name = arguments.empty() ? "" : cpp::spelling(arguments.front());
        return name.starts_with("this->") ? name.substr(6) : name;
    }
    return {};
}

} // namespace

void Places::lookUp(const std::vector<std::uint64_t>& addresses) const
{
    ProcessOptions options;
    for (const std::uint64_t address : addresses)
        options.input += formatted("{:#x}\n", address);
    const std::string output =
        runProcess({"addr2line", "-e", m_program}, options).value_or(ProcessOutcome()).out;
    const std::vector<std::string_view> lines = split(output, '\n');
    for (std::size_t index = 0; index < std::min(addresses.size(), lines.size()); ++index)
        m_places[addresses[index]] = ownPlaceIn(lines[index], folderOf(m_program));
}

std::vector<std::vector<kernel::Place>> Places::of(std::span<const device::Site> sites) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::uint64_t> unknown;
    for (const device::Site& site : sites) {
        std::ranges::copy_if(site, std::back_inserter(unknown), [&](std::uint64_t address) {
            return address != 0 && m_places.try_emplace(address).second;
        });
    }
    if (!unknown.empty())
        lookUp(unknown);
    std::vector<std::vector<kernel::Place>> stacks;
    for (const device::Site& site : sites) {
        std::vector<kernel::Place>& stack = stacks.emplace_back();
        for (const std::uint64_t address : site) {
            if (const kernel::Place& place = m_places[address]; !place.file.empty())
                stack.push_back(place);
        }
    }
    return stacks;
}

RelatedPlace Places::lineAt(const kernel::Place& place) const
{
    const std::scoped_lock lock(m_mutex);
    Source& source = m_sources[place.file];
    if (!source)
        source = readSource(place.file).value_or(makeSource(place.file, ""));
    const auto line = static_cast<int>(place.line);
    if (line < 1 || line > source->lineCount())
        return {.source = source};
    return {.source = source, .range = source->rangeOf(trimmed(source->slice(source->line(line))))};
}

std::string Places::bufferNamedAt(const kernel::Place& place) const
{
    const RelatedPlace line = lineAt(place);
    if (!line.range)
        return {};
    // The statement may begin on an earlier line, and end on a later one.
    const std::string_view text = line.source->bytes();
    const std::size_t end = std::min(text.find(';', line.range->begin), text.size());
    const std::size_t previous = text.rfind(';', line.range->begin) + 1;
    const std::string name = firstBufferIn(line.source->slice({line.range->begin, end}));
    return name.empty() ? firstBufferIn(line.source->slice({std::min(previous, end), end})) : name;
}

} // namespace opwright::runner
