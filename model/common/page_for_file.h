#pragma once

#include "model/common/location.h"

#include <QList>

namespace opwright::model {

/// The page that has most to say about a file, by its name, its part and its text. Any other file
/// opens on Files.
PageId pageForFile(const QString& path);
/// That page first, and the others on which the file can be edited.
QList<PageId> pagesThatTake(const QString& path);

} // namespace opwright::model
