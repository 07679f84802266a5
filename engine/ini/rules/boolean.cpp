#include "ini/context.h"
#include "ini/vendor_script.h"

namespace opwright::ini {
namespace {

/// CANN's own catalogues, which no released script has checked, have it so and must convert.
bool isShippedByCann(const Setting& setting)
{
    return setting.entry.key == "dynamicShapeSupport.flag" && setting.entry.meant == "False"
        && (setting.op.name == "MultiHeadAttention" || setting.op.name == "MultiHeadAttentionGrad");
}

void checkBoolean(Context& context)
{
    for (const Setting& setting : context.settings()) {
        const std::string_view word = setting.entry.meant;
        if (!setting.holds(ValueKind::Boolean) || setting.key->allows(word))
            continue;
        const std::vector<std::string>& spellings = setting.key->values;
        std::optional<Fix> fix;
        if (const std::optional<bool> truth = parseCustomFlag(word))
            fix = context.replace(word, spellings[*truth ? 0 : 1], true);
        else if (const std::optional<std::string> guess = closestWord(word, spellings))
            fix = context.replace(word, *guess, false);
        context.setError(context.file.dialect == Dialect::AiCore
                         && scriptDemand(setting.entry.key).words && !isShippedByCann(setting));
        context.report(setting.entry, word,
                       Message::tr("'{}' takes {} or {}, not '{}'", abridged(setting.entry.key),
                                   spellings[0], spellings[1], abridged(word)),
                       std::move(fix));
    }
}

} // namespace

extern const Check booleanCheck = {
    .rule = {.name = "boolean",
             .severity = Severity::Error,
             .summary = "A boolean is not spelt as its dialect requires.",
             .reason = "AICPU files have `True` and `False`, AI Core files `true` and `false`. It "
                       "is an error in the flags on which every AI Core script fails the build: "
                       "`dynamicFormat`, `dynamicRankSupport`, `dynamicShapeSupport`, `heavyOp`, "
                       "`needCheckSupport` and `precision_reduce`. It is a warning in other keys, "
                       "and in the two operators that have this mistake in CANN 8.1 itself.",
             .remedy = "`--fix` corrects the spelling where the value is clearly true or false.",
             .mayWarn = true},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.flagAsync=false\n",
    .run = checkBoolean,
};

} // namespace opwright::ini
