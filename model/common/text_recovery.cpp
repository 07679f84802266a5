#include "model/common/text_recovery.h"

#include "core/atomic_write.h"
#include "model/common/settings.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace opwright::model {
namespace {

QString draftFolder()
{
    return dataPath(QStringLiteral("recovery"));
}

QString draftPathFor(const QString& path)
{
    const QByteArray hash = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return draftFolder() + u'/' + QString::fromLatin1(hash.toHex()) + QStringLiteral(".json");
}

/// Empty unless the file is a draft of a version that this program knows.
QJsonObject readDraft(const QString& draftPath)
{
    QFile file(draftPath);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject draft = QJsonDocument::fromJson(file.readAll()).object();
    return draft[u"version"].toInt() == TextRecovery::formatVersion ? draft : QJsonObject();
}

} // namespace

TextRecovery::TextRecovery(const QString& path)
    : m_path(path)
    , m_draftPath(draftPathFor(path))
    , m_lock(m_draftPath + QStringLiteral(".lock"))
{
    // A lock is stale only when its process is gone, however old it is.
    m_lock.setStaleLockTime(0);
}

TextRecovery::~TextRecovery()
{
    discard();
}

QStringList TextRecovery::abandonedPaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(draftFolder()).entryInfoList({QStringLiteral("*.json")})) {
        const QString path = readDraft(file.filePath())[u"path"].toString();
        if (TextRecovery recovery(path); !path.isEmpty() && recovery.own()) {
            recovery.m_lock.unlock();
            paths.append(path);
        }
    }
    return paths;
}

bool TextRecovery::own()
{
    return m_lock.isLocked() || (QDir().mkpath(draftFolder()) && m_lock.tryLock(0));
}

std::optional<TextRecovery::Draft> TextRecovery::adopt()
{
    const QJsonObject draft = readDraft(m_draftPath);
    if (draft.isEmpty() || !own())
        return std::nullopt;
    return Draft{QByteArray::fromBase64(draft[u"bytes"].toString().toLatin1()),
                 draft[u"encoding"].toString()};
}

void TextRecovery::store(const Draft& draft)
{
    const QJsonObject object{
        {QStringLiteral("version"), formatVersion},
        {QStringLiteral("path"), m_path},
        {QStringLiteral("encoding"), draft.encoding},
        {QStringLiteral("bytes"), QString::fromLatin1(draft.bytes.toBase64())}};
    const std::string text = QJsonDocument(object).toJson().toStdString();
    const OutputFile file{m_draftPath.toStdString(), text, 0600};
    if (own()) {
        if (const Result<> written = writeFiles({&file, 1}); !written)
            qWarning("%s", written.error().message.text().c_str());
    }
}

void TextRecovery::discard()
{
    if (!m_lock.isLocked())
        return;
    QFile::remove(m_draftPath);
    m_lock.unlock();
}

} // namespace opwright::model
