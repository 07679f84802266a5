#include "ini/context.h"

namespace opwright::ini {
namespace {

/// 0 for a character that has none.
char asciiTwin(char32_t code)
{
    constexpr char32_t fullWidthShift = 0xFEE0;
    if (code >= U'！' && code <= U'～')
        return static_cast<char>(code - fullWidthShift);
    switch (code) {
    case U'【': return '[';
    case U'】': return ']';
    case U'。': return '.';
    case U'、': return ',';
    case U'“':
    case U'”': return '"';
    default: return 0;
    }
}

void reportTwins(Context& context, std::string_view text)
{
    std::vector<std::string_view> twins;
    bool prose = false;
    while (!text.empty()) {
        const Character first = firstCharacter(text);
        const std::string_view bytes = text.substr(0, std::max<std::size_t>(first.size, 1));
        if (asciiTwin(first.code) != 0)
            twins.push_back(bytes);
        else if (first.size != 1 && !stripped(bytes).empty())
            prose = true;
        text.remove_prefix(bytes.size());
    }
    for (const std::string_view wide : twins) {
        const std::string narrow(1, asciiTwin(firstCharacter(wide).code));
        context.report(
            wide, Message::tr("'{}' is a full-width character; did you mean '{}'?", wide, narrow),
            context.replace(wide, narrow, !prose));
    }
}

void checkFullWidth(Context& context)
{
    if (context.ascii)
        return;
    for (const Line& line : context.file.lines) {
        if (line.kind != Line::Kind::Comment)
            reportTwins(context, withoutComment(line.content));
    }
}

} // namespace

extern const Check fullWidthCheck = {
    .rule =
        {.name = "full-width",
         .severity = Severity::Warning,
         .summary = "A Chinese full-width character stands where its ASCII twin belongs.",
         .reason =
             "An input method left on types `，` for `,` and `＝` for `=`. They look alike, but "
             "no reader takes one for the other.",
         .remedy = "`--fix` replaces them, except on a line that holds other Chinese text."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.type=DT_FLOAT，DT_INT32\n",
    .run = checkFullWidth,
};

} // namespace opwright::ini
