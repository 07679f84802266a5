#include "model/documents/disk_file.h"

#include "core/files.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <filesystem>

namespace opwright::model {

DiskFile DiskFile::read(const QString& path)
{
    const Result<Source> source = readSource(path.toStdString(), maxBytes);
    if (source) {
        const QByteArrayView bytes((*source)->bytes());
        return {true, bytes.toByteArray(), stampOf(bytes)};
    }
    const QFileInfo info(path);
    return {info.exists(), Failure(source.error()),
            QByteArray::number(info.size()) + ' '
                + QByteArray::number(info.lastModified().toMSecsSinceEpoch())};
}

QByteArray DiskFile::stampOf(QByteArrayView bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

bool isSameFile(const QString& first, const QString& second)
{
    if (first == second)
        return true;
    const std::string one = first.toStdString();
    const std::string other = second.toStdString();
    std::error_code neitherExists;
    return std::filesystem::equivalent(one, other, neitherExists)
        || (neitherExists && realPath(one) == realPath(other));
}

} // namespace opwright::model
