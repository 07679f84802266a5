#include "ini/context.h"
#include "ini/vendor_script.h"

namespace opwright::ini {
namespace {

/// Whether a value is free text, in which a full-width character may be meant.
bool takesAnyText(const Context& context, std::string_view key)
{
    const auto [group, field] = groupAndField(key);
    const KeyInfo* info = context.vocabulary.find(group, field);
    return context.file.dialect != Dialect::SimplifiedKey && key != "attr.list"
        && (info == nullptr || info->kind == ValueKind::Text);
}

void reportTwins(Context& context, std::string_view text)
{
    const Dialect dialect = context.file.dialect;
    std::vector<std::string_view> twins;
    bool prose = false;
    std::string key;
    const char* value = nullptr;
    while (!text.empty()) {
        const Character first = firstCharacter(text);
        const std::string_view bytes = text.substr(0, std::max<std::size_t>(first.size, 1));
        const char twin = asciiTwin(first.code);
        if (twin != 0)
            twins.push_back(bytes);
        else if (first.size != 1 && !stripped(bytes).empty())
            prose = true;
        text.remove_prefix(bytes.size());
        const char plain = twin != 0 ? twin : bytes.front();
        if (value == nullptr && (plain == '=' || (plain == ':' && dialect == Dialect::Aicpu)))
            value = text.data();
        else if (value == nullptr)
            key += plain;
    }
    const bool anyText = takesAnyText(context, stripped(key));
    const bool checked = dialect == Dialect::AiCore && scriptDemand(stripped(key)).words;
    for (const std::string_view wide : twins) {
        const std::string narrow(1, asciiTwin(firstCharacter(wide).code));
        const bool inValue = value != nullptr && wide.data() >= value;
        // In a value, these would begin a comment or a reference.
        const bool certain =
            !prose && (!inValue || (!anyText && narrow != "#" && narrow != ";" && narrow != "%"));
        context.setError(checked);
        context.report(
            wide, Message::tr("'{}' is a full-width character; did you mean '{}'?", wide, narrow),
            context.replace(wide, narrow, certain));
    }
}

void checkFullWidth(Context& context)
{
    if (context.ascii)
        return;
    for (const Line& line : context.file.lines) {
        if (line.kind != Line::Kind::Comment && !isAscii(line.content))
            reportTwins(context, withoutComment(line.content));
    }
}

} // namespace

extern const Check fullWidthCheck = {
    .rule =
        {.name = "full-width",
         .severity = Severity::Error,
         .summary = "A Chinese full-width character is used where the ASCII character is needed.",
         .reason =
             "A Chinese input method that is left on types `，` for `,` and `＝` for `=`. They "
             "look alike, but every reader of the file treats them as different characters. It is "
             "an error in a line whose value the AI Core script checks, and a warning elsewhere.",
         .remedy = "`--fix` replaces them, except in free text and on a line that holds "
                   "other Chinese text.",
         .mayWarn = true},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.type=DT_FLOAT，DT_INT32\n",
    .run = checkFullWidth,
};

} // namespace opwright::ini
