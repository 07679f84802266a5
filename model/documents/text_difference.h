#pragma once

#include <QString>

namespace opwright::model {

/// The lines that turn `before` into `after`, as the hunks of a unified diff. Lines are parted by
/// LF. Empty for equal texts.
QString unifiedDifference(const QString& before, const QString& after);

} // namespace opwright::model
