#pragma once

#include <QStringList>

namespace opwright::model {

/// What the user set under View and what the window remembers, as kept in `Settings`.
struct Preferences
{
    static constexpr int mostRecentProjects = 10;

    /// "system", "light" or "dark".
    QString theme = QStringLiteral("system");
    /// "system", "en" or "zh_CN".
    QString language = QStringLiteral("system");
    /// In points; 0 for the system's.
    int fontSize = 0;
    /// Newest first.
    QStringList recentProjects;

    static Preferences load();
    void store() const;
    void addRecentProject(const QString& folder);
};

} // namespace opwright::model
