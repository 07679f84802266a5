#pragma once

#include <QSettings>

namespace opwright::model {

/// The user's settings file. Make one where it is needed; they all see the same values.
class Settings : public QSettings
{
public:
    static constexpr int formatVersion = 1;

    Settings();
};

/// The folder for what Opwright keeps between runs, or `name` in it.
QString dataPath(const QString& name);

} // namespace opwright::model
