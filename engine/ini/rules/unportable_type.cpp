#include "ini/context.h"

#include <map>

namespace opwright::ini {
namespace {

void checkUnportableType(Context& context)
{
    struct Use
    {
        const Entry* entry;
        std::string_view item;
    };
    std::map<std::string_view, Use> topmost;
    for (const Setting& setting : context.settings()) {
        const TypeWords* words = context.vocabulary.typeWords(setting.key);
        if (words == nullptr)
            continue;
        for (const std::string_view item : listItems(setting.entry.meant)) {
            const auto word = words->known.find(item);
            if (word == words->known.end() || word->second.portable)
                continue;
            Use& use = topmost.try_emplace(item, Use{&setting.entry, item}).first->second;
            if (setting.entry.key.data() < use.entry->key.data())
                use = {&setting.entry, item};
        }
    }
    for (const auto& [word, use] : topmost)
        context.report(
            *use.entry, use.item,
            Message::tr("'{}' is valid, but some releases of the vendor's script refuse it", word));
}

} // namespace

extern const Check unportableTypeCheck = {
    .rule =
        {.name = "unportable-type",
         .severity = Severity::Note,
         .summary =
             "A dtype or format is valid, but not every release of the vendor's scripts knows it.",
         .reason =
             "A project that uses such a release of the script fails to build. CANN's own "
             "catalogues use words that its script refuses. Each word is reported once per file.",
         .remedy = "Do nothing if the project builds. To remove the note, add the word to the "
                   "project's `dtypes` or `formats`."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.type=DT_BF16\n",
    .run = checkUnportableType,
};

} // namespace opwright::ini
