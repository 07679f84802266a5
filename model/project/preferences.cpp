#include "model/project/preferences.h"

#include "model/common/settings.h"

namespace opwright::model {

Preferences Preferences::load()
{
    const Settings settings;
    const Preferences defaults;
    return {settings.value("theme", defaults.theme).toString(),
            settings.value("language", defaults.language).toString(),
            settings.value("fontSize", defaults.fontSize).toInt(),
            settings.value("recentProjects").toStringList()};
}

void Preferences::store() const
{
    Settings settings;
    settings.setValue("theme", theme);
    settings.setValue("language", language);
    settings.setValue("fontSize", fontSize);
    settings.setValue("recentProjects", recentProjects);
}

void Preferences::addRecentProject(const QString& folder)
{
    recentProjects.removeAll(folder);
    recentProjects.prepend(folder);
    recentProjects = recentProjects.mid(0, mostRecentProjects);
}

} // namespace opwright::model
