#include "model/documents/file_labels.h"

#include "core/files.h"
#include "model/common/strings.h"

namespace opwright::model {
namespace {

/// The nearest folder of `path` whose name is in none of its namesakes' paths. Failing that, the
/// fewest of its last folders that no namesake ends in.
QString tellingFolders(const QString& path, const QStringList& namesakes)
{
    const auto onlyItHas = [&](const auto& has) {
        return std::ranges::count_if(namesakes, has) == 1;
    };
    const int depth = static_cast<int>(path.count(u'/'));
    for (int up = 2; up <= depth; ++up) {
        const QString step = u'/' + path.section(u'/', -up, -up) + u'/';
        if (onlyItHas([&](const QString& each) { return each.contains(step); }))
            return step.mid(1).chopped(1);
    }
    for (int up = 2; up <= depth; ++up) {
        const QString end = u'/' + path.section(u'/', -up);
        if (onlyItHas([&](const QString& each) { return each.endsWith(end); }))
            return path.section(u'/', -up, -2);
    }
    return path.section(u'/', 0, -2);
}

bool beginsWithFolder(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && path.startsWith(folder)
        && (path.size() == folder.size() || path[folder.size()] == u'/' || folder == u'/');
}

} // namespace

QStringList labelsOf(const QStringList& paths)
{
    QStringList labels;
    QHash<QString, QStringList> namesakes;
    for (const QString& path : paths) {
        labels.append(path.mid(path.lastIndexOf(u'/') + 1));
        namesakes[labels.last()].append(path);
    }
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (const QStringList& alike = namesakes[labels[index]]; alike.size() > 1)
            labels[index] += QStringLiteral(" (%1)").arg(tellingFolders(paths[index], alike));
    }
    return labels;
}

QStringList titlesOf(const QList<Document>& documents)
{
    QStringList paths;
    for (const Document& document : documents)
        paths.append(document->path());
    QStringList titles = labelsOf(paths);
    for (qsizetype index = 0; index < titles.size(); ++index)
        titles[index] = documents[index]->marked(titles[index]);
    return titles;
}

QString speltWithin(const QString& folder, const QString& path)
{
    if (folder.isEmpty() || path.isEmpty() || beginsWithFolder(path, folder))
        return path;
    const QString real = toQString(realPath(path.toStdString()));
    const QString realFolder = toQString(realPath(folder.toStdString()));
    return beginsWithFolder(real, realFolder) ? folder + real.mid(realFolder.size()) : path;
}

bool liesWithin(const QString& folder, const QString& path)
{
    return beginsWithFolder(speltWithin(folder, path), folder);
}

} // namespace opwright::model
