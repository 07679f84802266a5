#include "core/diagnostic_text.h"

#include "core/text.h"

#include <algorithm>

namespace opwright {
namespace {

/// Control characters in a user's file must not drive the terminal.
std::string printable(std::string_view text)
{
    std::string result(text);
    std::ranges::replace_if(
        result, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, ' ');
    return result;
}

std::string excerpt(const SourceText& source, Range range)
{
    constexpr std::size_t context = 100;
    const Range line = source.line(source.position(range.begin).line);
    const std::size_t begin = std::clamp(range.begin, line.begin, line.end);
    const std::size_t end = std::clamp(range.end, begin, line.end);
    const auto characterStart = [&](std::size_t at) {
        while (at > line.begin && at < line.end && utf16Length(source.slice({at, at + 1})) == 0)
            --at;
        return at;
    };
    const std::size_t from = characterStart(begin - std::min(context, begin - line.begin));
    const std::size_t to = std::max(begin, characterStart(std::min(line.end, begin + context)));
    const std::string lead = from > line.begin ? "..." : "";
    const std::size_t indent = lead.size() + terminalWidth(source.slice({from, begin}));
    const std::size_t width = terminalWidth(source.slice({begin, std::min(end, to)}));
    return formatted("    {}{}{}\n    {}^{}\n", lead, printable(source.slice({from, to})),
                     to < line.end ? "..." : "", std::string(indent, ' '),
                     std::string(width > 0 ? width - 1 : 0, '~'));
}

std::string_view ansiColour(Severity severity)
{
    switch (severity) {
    case Severity::Error: return "1;31";
    case Severity::Warning: return "1;35";
    case Severity::Note: return "1;36";
    }
    return {};
}

/// `file:line:column: text`, and the line with a caret under the place.
std::string placed(const Source& source, std::optional<Range> range, std::string_view text)
{
    if (!source)
        return formatted("{}\n", text);
    if (!range)
        return formatted("{}: {}\n", printable(source->path()), text);
    const Position begin = source->position(range->begin);
    return formatted("{}:{}:{}: {}\n{}", printable(source->path()), begin.line, begin.column, text,
                     excerpt(*source, *range));
}

} // namespace

std::size_t terminalWidth(std::string_view text)
{
    const auto wide = [](unsigned char lead) { return lead >= 0xE3 && lead < 0xF0; };
    return utf16Length(text) + static_cast<std::size_t>(std::ranges::count_if(text, wide));
}

std::string renderText(const Diagnostic& diagnostic, bool colour)
{
    return renderText(diagnostic, colour, {});
}

std::string renderText(const Diagnostic& diagnostic, bool colour,
                       const Message::Translator& translator)
{
    std::string severity(severityName(diagnostic.severity));
    if (colour)
        severity = formatted("\x1b[{}m{}\x1b[0m", ansiColour(diagnostic.severity), severity);
    std::string text =
        placed(diagnostic.source, diagnostic.range,
               formatted("{}: {} [{}]", severity, printable(diagnostic.message.text(translator)),
                         diagnostic.rule));
    for (const RelatedPlace& place : diagnostic.related)
        text += "  " + placed(place.source, place.range, printable(place.message.text(translator)));
    if (!diagnostic.advice.empty())
        text += formatted("  {}\n",
                          printable(Message::tr("advice: {}", diagnostic.advice).text(translator)));
    return text;
}

} // namespace opwright
