#pragma once

#include "model/documents/text_document.h"

namespace opwright::model {

/// The name of each path, with the folders that tell it from its namesakes: "add.ini (910b)".
QStringList labelsOf(const QStringList& paths);
/// Their labels, each with its unsaved marker.
QStringList titlesOf(const QList<Document>& documents);

/// `path` as it is spelt below `folder`, where links make that possible; else as it is.
QString speltWithin(const QString& folder, const QString& path);
/// Whether `path` is `folder` or lies below it, however the two are spelt.
bool liesWithin(const QString& folder, const QString& path);

} // namespace opwright::model
