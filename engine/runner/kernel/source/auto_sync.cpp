#include "runner/kernel/source/auto_sync.h"

#include "core/files.h"
#include "core/json.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// Nothing where the file does not say.
std::optional<bool> autoSyncInCmake(const std::string& path, const std::string& family)
{
    std::optional<bool> setting;
    const std::string text = readFile(path).value_or("");
    std::string code;
    for (const std::string_view line : split(text, '\n'))
        code.append(line.substr(0, line.find('#'))).push_back(' ');
    for (const std::string_view call : split(code, ')')) {
        const std::vector<std::string_view> words = wordsOf(call, " \t\r(\"");
        const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
        if (has("COMPUTE_UNITS") && !has(family))
            continue;
        if (const auto key = std::ranges::find(words, "AUTO_SYNC"); words.end() - key > 1)
            setting = lowered(key[1]) != "false";
        if (has("--cce-auto-sync=off"))
            setting = false;
    }
    return setting;
}

bool turnsOff(const Json& entry, const std::string& opType, const std::string& family)
{
    if (!entry.is_object() || entry.value("name", Json()) != opType)
        return false;
    const Json units = entry.value("compute_units", Json::array());
    const Json setting = entry.value("auto_sync", Json());
    return std::ranges::any_of(units, [&](const Json& unit) { return unit == family; })
        && (setting.is_object() ? setting.value(family, Json()) : setting) == false;
}

} // namespace

bool usesAutoSync(const std::string& folder, const std::string& opType, const std::string& family)
{
    for (const char* part : {"/op_kernel", "", "/op_host"}) {
        if (const std::optional<bool> setting =
                autoSyncInCmake(folder + part + "/CMakeLists.txt", family))
            return *setting;
    }
    // An operator in `experimental` may have the name of another, which the tree's list means.
    for (std::string_view top = folderOf(folder);
         top.size() > 1 && fileNameOf(top) != "experimental"; top = folderOf(top)) {
        if (const Result<std::string> text =
                readFile(std::string(top) + "/scripts/kernel/binary_config/ascendc_config.json"))
            return std::ranges::none_of(parseJson(*text).value_or(Json()), [&](const Json& entry) {
                return turnsOff(entry, opType, family);
            });
    }
    return true;
}

} // namespace opwright::runner
