#include "app/cli/language.h"

#include "core/process.h"

#include <unordered_map>

namespace opwright::cli {
namespace {

/// By gettext's order of variables. The C library cannot tell: it needs the locale installed.
bool userReadsChinese()
{
    std::string locale;
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty())
            locale = environmentVariable(variable);
    }
    if (locale.empty() || locale == "C" || locale == "POSIX")
        return false;
    const std::string preferred = environmentVariable("LANGUAGE");
    return (preferred.empty() ? locale : preferred).starts_with("zh");
}

std::string inChinese(std::string_view english)
{
    static const auto byEnglish = [] {
        std::unordered_map<std::string_view, std::string_view> map;
        for (const Translation& entry : chineseCatalogue()) {
            if (!entry.translated.empty())
                map.emplace(entry.english, entry.translated);
        }
        return map;
    }();
    const auto found = byEnglish.find(english);
    return std::string(found != byEnglish.end() ? found->second : english);
}

} // namespace

const Message::Translator& translator()
{
    static const Message::Translator chosen = userReadsChinese()
        ? Message::Translator(inChinese)
        : [](std::string_view english) { return std::string(english); };
    return chosen;
}

} // namespace opwright::cli
