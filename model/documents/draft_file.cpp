#include "model/documents/draft_file.h"

#include "core/atomic_write.h"
#include "model/common/settings.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace opwright::model {
namespace {

QString draftFolder()
{
    return dataPath(QStringLiteral("recovery"));
}

/// Nothing unless the file is a draft of a version that this program knows.
std::optional<Draft> readDraft(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject draft = QJsonDocument::fromJson(file.readAll()).object();
    const int version = draft[u"version"].toInt();
    if (version < 1 || version > DraftFile::formatVersion || draft[u"path"].toString().isEmpty()
        || !draft[u"bytes"].isString())
        return std::nullopt;
    return Draft{draft[u"path"].toString(), draft[u"encoding"].toString(),
                 QByteArray::fromBase64(draft[u"bytes"].toString().toLatin1()),
                 draft[u"base"].toString().toLatin1()};
}

} // namespace

DraftFile::DraftFile()
    : DraftFile(draftFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)
                + QStringLiteral(".json"))
{
}

DraftFile::DraftFile(const QString& path)
    : m_path(path)
    , m_lock(path + QStringLiteral(".lock"))
{
    // A lock is stale only when its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

std::vector<DraftFile::Abandoned> DraftFile::adoptAbandoned()
{
    std::vector<Abandoned> found;
    for (const QFileInfo& entry :
         QDir(draftFolder()).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Time)) {
        std::unique_ptr<DraftFile> file(new DraftFile(entry.filePath()));
        if (!file->m_lock.tryLock(0))
            continue;
        if (std::optional<Draft> draft = readDraft(file->m_path))
            found.push_back({std::move(file), std::move(*draft)});
    }
    return found;
}

Result<> DraftFile::store(const Draft& draft)
{
    const QJsonObject object{
        {QStringLiteral("version"), formatVersion},
        {QStringLiteral("path"), draft.path},
        {QStringLiteral("encoding"), draft.encoding},
        {QStringLiteral("base"), QString::fromLatin1(draft.base)},
        {QStringLiteral("bytes"), QString::fromLatin1(draft.bytes.toBase64())}};
    const std::string text = QJsonDocument(object).toJson().toStdString();
    const OutputFile file{m_path.toStdString(), text, 0600};
    return makeFolders(QFileInfo(m_path).path().toStdString()).and_then([&]() -> Result<> {
        if (!m_lock.isLocked() && !m_lock.tryLock(0))
            return ioError(Message::tr("cannot lock {}", file.path));
        return writeFiles({&file, 1});
    });
}

void DraftFile::discard()
{
    if (!m_lock.isLocked())
        return;
    QFile::remove(m_path);
    m_lock.unlock();
}

} // namespace opwright::model
