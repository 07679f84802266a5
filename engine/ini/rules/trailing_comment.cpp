#include "ini/context.h"
#include "ini/vendor_script.h"

namespace opwright::ini {
namespace {

/// Whether the text after the `#` or `;` begins with a word that the key's list takes.
bool continuesList(const Context& context, const KeyInfo* key, std::string_view comment)
{
    const std::string_view text = stripped(comment.substr(1));
    const std::string_view word = text.substr(0, text.find_first_of(" \t,;"));
    if (const TypeWords* words = context.vocabulary.typeWords(key))
        return words->known.contains(word);
    return key != nullptr && key->kind == ValueKind::Choices && key->allows(word);
}

/// `;` also parts the items of a list, and free text may hold either sign.
bool isSurelyComment(const Context& context, const KeyInfo* key, std::string_view comment)
{
    using enum ValueKind;
    if (context.file.dialect == Dialect::SimplifiedKey
        || (key != nullptr
            && (key->kind == Boolean || key->kind == Integer || key->kind == Choice
                || key->kind == Special)))
        return true;
    return comment.starts_with('#') && (comment.size() == 1 || !isNameCharacter(comment[1]))
        && !continuesList(context, key, comment);
}

std::optional<Fix> moveCommentUp(const Context& context, const Line& line, std::string_view comment,
                                 bool safe)
{
    const std::string_view tail =
        line.text.substr(line.indent().size() + withoutComment(line.content).size());
    if (context.file.dialect == Dialect::AiCore)
        return context.edit(Message::tr("Remove the comment"), tail, "", false);
    const std::size_t start = context.file.rangeOf(line.text).begin;
    return Fix{Message::tr("Move the comment above the line"),
               {{{start, start}, formatted("{}{}{}", line.indent(), comment, context.lineEnding())},
                {context.file.rangeOf(tail), ""}},
               safe};
}

void checkTrailingComment(Context& context)
{
    const std::string_view bytes = context.file.source->bytes();
    if (bytes.find('#') == std::string_view::npos && bytes.find(';') == std::string_view::npos)
        return;
    const bool aiCore = context.file.dialect == Dialect::AiCore;
    Assignment setting;
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Setting)
            setting = *splitAssignment(line.content, context.file.dialect);
        else if (line.kind != Line::Kind::Continuation)
            continue;
        const std::string_view comment = trailingComment(line.content);
        if (comment.empty())
            continue;
        const auto [group, field] = groupAndField(setting.key);
        const KeyInfo* key = context.vocabulary.find(group, field);
        if (comment.starts_with(';') && continuesList(context, key, comment)) {
            context.setError(aiCore);
            context.report(
                comment,
                Message::tr("';' does not separate the items of a list; did you mean ','?"),
                context.replace(comment.substr(0, 1), ",", false));
            continue;
        }
        const bool wholeValue = comment.data() == setting.value.data();
        context.setErrorUnlessConverting(aiCore && scriptDemand(group, field).words);
        context.report(comment,
                       Message::tr("the vendor's reader reads this comment as part of the value"),
                       moveCommentUp(context, line, comment,
                                     !wholeValue && isSurelyComment(context, key, comment)));
    }
}

} // namespace

extern const Check trailingCommentCheck = {
    .rule =
        {.name = "trailing-comment",
         .severity = Severity::Error,
         .summary = "A comment follows a value on its line.",
         .reason =
             "None of the vendor's readers supports such comments: the text becomes part of the "
             "value, and an AICPU file is converted that way. It is an error in a value that the "
             "AI Core script checks, and a warning elsewhere. `ini json` reads an AI Core line "
             "without the comment and only warns, unless a `;` is between two items of a list.",
         .remedy = "Put the comment on a line of its own. `--fix` does so in an AICPU or "
                   "simplified-key file, unless the text could be part of the value.",
         .mayWarn = true},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel # built in\n",
    .run = checkTrailingComment,
};

} // namespace opwright::ini
