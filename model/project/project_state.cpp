#include "model/project/project_state.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "model/common/settings.h"
#include "model/documents/disk_file.h"

#include <QJsonDocument>

namespace opwright::model {
namespace {

std::string stateFileOf(const QString& root)
{
    const QString name = QString::fromLatin1(DiskFile::stampOf(root.toUtf8()));
    return dataPath(QStringLiteral("projects/%1.json").arg(name)).toStdString();
}

} // namespace

QJsonObject loadProjectState(const QString& root)
{
    const QJsonObject state =
        QJsonDocument::fromJson(QByteArray::fromStdString(readFile(stateFileOf(root)).value_or("")))
            .object();
    return state[u"version"].toInt() == projectStateVersion ? state : QJsonObject();
}

Result<> storeProjectState(const QString& root, QJsonObject state)
{
    state.insert(u"version", projectStateVersion);
    state.insert(u"project", root);
    const std::string path = stateFileOf(root);
    return makeFolders(std::string(folderOf(path))).and_then([&] {
        return writeFile(path, QJsonDocument(state).toJson().toStdString());
    });
}

QJsonObject toJson(const Location& location)
{
    return {{QStringLiteral("path"), location.path},
            {QStringLiteral("line"), location.position.line},
            {QStringLiteral("column"), location.position.column}};
}

Location locationFrom(const QJsonValue& value)
{
    return {value[u"path"].toString(), {value[u"line"].toInt(), value[u"column"].toInt()}};
}

} // namespace opwright::model
