#include "model/project/example_project.h"

#include "core/atomic_write.h"
#include "model/common/settings.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace opwright::model {
namespace {

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString fingerprint(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

} // namespace

QString exampleFolder()
{
    return dataPath(QStringLiteral("example"));
}

Result<> installExample(ExampleEdits edits)
{
    const QString bundle = QStringLiteral(":/examples");
    // What was last written tells a user's edit from a file of an older Opwright.
    QSettings written(exampleFolder() + QStringLiteral("/.installed"), QSettings::IniFormat);
    for (QDirIterator files(bundle, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString name = files.next().mid(bundle.size() + 1);
        const QFileInfo target(exampleFolder() + u'/' + name);
        const QByteArray bundled = contentOf(files.filePath());
        const QByteArray present = contentOf(target.filePath());
        const bool edited = target.exists() && written.value(name) != fingerprint(present);
        if (present == bundled || (edited && edits == ExampleEdits::Keep))
            continue;
        Result<> done = makeFolders(target.path().toStdString()).and_then([&] {
            return writeFile(target.filePath().toStdString(), bundled.toStdString());
        });
        if (!done)
            return done;
        written.setValue(name, fingerprint(bundled));
    }
    return makeFolders(exampleFolder().toStdString());
}

} // namespace opwright::model
