#include "model/common/settings.h"

#include <QStandardPaths>

namespace opwright::model {

Settings::Settings()
    : QSettings(IniFormat, UserScope, QStringLiteral("opwright"), QStringLiteral("settings"))
{
    if (!contains("version"))
        setValue("version", formatVersion);
}

QString dataPath(const QString& name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
        + QStringLiteral("/opwright/") + name;
}

} // namespace opwright::model
