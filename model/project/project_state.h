#pragma once

#include "core/result.h"
#include "model/common/location.h"

#include <QJsonObject>

// How a project was left. It is kept among the user's data, and nothing is written to the project.
namespace opwright::model {

inline constexpr int projectStateVersion = 1;

/// Empty for a project that was never open, and for a version that this program does not know.
QJsonObject loadProjectState(const QString& root);
Result<> storeProjectState(const QString& root, QJsonObject state);

QJsonObject toJson(const Location& location);
Location locationFrom(const QJsonValue& value);

} // namespace opwright::model
