#pragma once

#include "core/result.h"

#include <QByteArray>
#include <QString>

namespace opwright::model {

/// What a path held on disk at one moment.
struct DiskFile
{
    /// What the editor can hold. The command line reads larger files.
    static constexpr std::size_t maxBytes = std::size_t{16} << 20U;

    static DiskFile read(const QString& path);
    /// The stamp of a file that holds `bytes`.
    static QByteArray stampOf(QByteArrayView bytes);

    bool exists = false;
    Result<QByteArray> bytes;
    /// Tells this content from any other. Never empty.
    QByteArray stamp;
};

/// Whether two paths lead to one file, through links of either kind. It need not exist.
bool isSameFile(const QString& first, const QString& second);

} // namespace opwright::model
