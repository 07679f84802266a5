#include "ini/context.h"

namespace opwright::ini {
namespace {

bool isControlByte(unsigned char byte)
{
    return (byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r') || byte == 0x7F;
}

bool hasControlBytes(std::string_view text)
{
    // With no early exit, the compiler can take many bytes at a time.
    unsigned char found = 0;
    for (const char byte : text)
        found |= static_cast<unsigned char>(isControlByte(byte));
    return found != 0;
}

/// The size of the control or zero-width character that begins `text`, or 0.
std::size_t invisibleAtStart(std::string_view text)
{
    const auto [code, size] = firstCharacter(text);
    const bool invisible = code < 0x80 ? isControlByte(static_cast<unsigned char>(code))
                                       : code == 0xAD || (code >= 0x200B && code <= 0x200F)
            || (code >= 0x202A && code <= 0x202E) || code == 0x2060 || code == 0xFEFF;
    return invisible ? size : 0;
}

void checkInvisibleCharacter(Context& context)
{
    if (context.ascii && !hasControlBytes(context.file.source->bytes()))
        return;
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Comment)
            continue;
        for (std::string_view rest = withoutComment(line.content); !rest.empty();) {
            std::size_t size = 0;
            while (const std::size_t more = invisibleAtStart(rest.substr(size)))
                size += more;
            if (const std::string_view run = rest.substr(0, size); !run.empty()) {
                const auto code = static_cast<std::uint32_t>(firstCharacter(run).code);
                context.report(
                    run,
                    Message::tr("the invisible character {} is read as part of this line",
                                formatted("U+{:04X}", code)),
                    context.edit(Message::tr("Remove it"), run, "", false));
            }
            rest.remove_prefix(std::max<std::size_t>(size, 1));
        }
    }
}

} // namespace

extern const Check invisibleCharacterCheck = {
    .rule = {.name = "invisible-character",
             .severity = Severity::Warning,
             .summary = "A name or value holds a NUL, another control character or a zero-width "
                        "character.",
             .reason = "The character is copied into the JSON, so the name is not what it looks "
                       "like. NUL bytes often mean that text was lost in a crash.",
             .remedy = "Remove it, and check whether any text is missing. A fix is suggested, but "
                       "not applied automatically."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.name=x\xE2\x80\x8B\n",
    .run = checkInvisibleCharacter,
};

} // namespace opwright::ini
