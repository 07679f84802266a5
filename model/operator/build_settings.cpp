#include "model/operator/build_settings.h"

#include "core/text.h"
#include "model/common/strings.h"
#include "tiling/request_json.h"
#include "tree/settings_edit.h"

#include <QDir>

namespace opwright::model {
namespace {

const char* memberOf(BuildSettings::List list)
{
    constexpr std::array names{"includes", "defines", "libraries"};
    return names[static_cast<std::size_t>(list)];
}

} // namespace

BuildSettings::BuildSettings(OperatorModel& operators, const Explorer& explorer)
    : m_operators(operators)
    , m_explorer(explorer)
{
}

Result<QString> BuildSettings::text(List list) const
{
    return tree::readSettingsJson(m_operators.settingsFile().toStdString())
        .map([&](const Json& json) {
            const Json entries = json.value(memberOf(list), Json());
            return entries.is_array()
                ? toQString(joined(entries.get<std::vector<std::string>>(), "; "))
                : QString();
        });
}

Result<> BuildSettings::setText(List list, const QString& text)
{
    Json entries; // Null removes the member.
    for (const QString& entry : text.split(u';')) {
        if (!entry.trimmed().isEmpty())
            entries.push_back(entry.trimmed().toStdString());
    }
    Json patch;
    patch[memberOf(list)] = std::move(entries);
    return tree::patchSettings(m_operators.settingsFile().toStdString(), patch).map([this] {
        m_operators.rebuild();
    });
}

Result<> BuildSettings::addFolder(List list, const QString& folder)
{
    const QString relative = QFileInfo(m_operators.settingsFile()).dir().relativeFilePath(folder);
    return text(list).and_then([&](const QString& before) {
        return setText(
            list, before + u';' + (relative.startsWith(QStringLiteral("..")) ? folder : relative));
    });
}

Result<> BuildSettings::keepCase()
{
    const std::string path = m_operators.settingsFile().toStdString();
    Json patch;
    Json& start = patch["cases"][m_explorer.description().name];
    start = tiling::toJson(m_explorer.request());
    return tree::readSettingsJson(path).and_then([&](Json before) {
        // A patch merges objects, so what only the case before had must be removed by name.
        for (const auto& member : before["cases"][m_explorer.description().name].items())
            start.emplace(member.key(), nullptr);
        return tree::patchSettings(path, patch);
    });
}

} // namespace opwright::model
