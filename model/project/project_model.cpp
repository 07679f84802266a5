#include "model/project/project_model.h"

#include "core/operator_files.h"
#include "model/common/strings.h"

#include <QDir>

namespace opwright::model {
namespace {

using project::FileKind;

PageId pageOfKind(FileKind kind)
{
    switch (kind) {
    case FileKind::OpInfo: return PageId::Ini;
    case FileKind::TilingStruct: return PageId::Layout;
    case FileKind::Kernel: return PageId::Stub;
    case FileKind::TilingFunction: break;
    }
    return PageId::Tiling;
}

QString nameOfKind(FileKind kind)
{
    switch (kind) {
    case FileKind::OpInfo: return ProjectModel::tr("Ini file");
    case FileKind::TilingStruct: return ProjectModel::tr("Tiling structs");
    case FileKind::Kernel: return ProjectModel::tr("Kernel");
    case FileKind::TilingFunction: break;
    }
    return ProjectModel::tr("Tiling function");
}

} // namespace

std::optional<PageId> pageForFile(const QString& path)
{
    const std::string name = path.toStdString();
    if (const std::optional<FileKind> kind = project::classifyFile(name))
        return pageOfKind(*kind);
    if (isHeaderName(name) || name.ends_with(".bin"))
        return PageId::Layout;
    if (isSourceName(name) || name.ends_with(".o"))
        return PageId::Stub;
    return name.ends_with(".json") ? std::optional(PageId::Tiling) : std::nullopt;
}

ProjectModel::ProjectModel(Workspace& workspace, QObject* parent)
    : QStandardItemModel(parent)
    , m_workspace(workspace)
    , m_job(workspace.activity(), tr("Reading the project"))
{
    connect(&workspace, &Workspace::projectOpened, this, &ProjectModel::reindex);
}

void ProjectModel::reindex()
{
    clear();
    m_symbols.clear();
    m_job.start([root = m_workspace.root().toStdString()](
                    const Progress& progress) { return project::indexProject(root, progress); },
                [this](const project::ProjectIndex& index) { fill(index); });
}

void ProjectModel::fill(const project::ProjectIndex& index)
{
    // The tree is built apart from the model, which then tells its views once.
    QStandardItem top;
    QHash<QString, QStandardItem*> items{{QStringLiteral("."), &top}};
    const QDir root(m_workspace.root());
    for (const project::Operator& op : index.operators) {
        const QString folder = toQString(op.folder);
        const QString relative = root.relativeFilePath(folder);
        QStandardItem* item = relative.startsWith(u"..") ? &top : folderItem(relative, items);
        item->setData(true, IsOperatorRole);
        for (const project::ProjectFile& file : op.files)
            addFile(*item, file, folder);
    }
    appendColumn(top.takeColumn(0));
    if (!index.errors.empty())
        m_workspace.tell(toQString(index.errors.front().message));
    Q_EMIT indexed();
}

QStandardItem* ProjectModel::folderItem(const QString& relativePath,
                                        QHash<QString, QStandardItem*>& items)
{
    if (QStandardItem* known = items.value(relativePath))
        return known;
    const QFileInfo info(relativePath);
    auto* item = new QStandardItem(info.fileName());
    item->setData(QDir(m_workspace.root()).filePath(relativePath), PathRole);
    folderItem(info.path(), items)->appendRow(item);
    items.insert(relativePath, item);
    return item;
}

void ProjectModel::addFile(QStandardItem& parent, const project::ProjectFile& file,
                           const QString& folder)
{
    const QString path = toQString(file.path);
    auto* item = new QStandardItem(toQString(file.label));
    item->setData(path, PathRole);
    item->setData(static_cast<int>(pageOfKind(file.kind)), PageRole);
    item->setToolTip(QStringLiteral("<nobr>%1: %2</nobr>")
                         .arg(nameOfKind(file.kind), path.mid(folder.size() + 1).toHtmlEscaped()));
    parent.appendRow(item);
    m_symbols.append(
        {QFileInfo(path).fileName(), nameOfKind(file.kind), pageOfKind(file.kind), {path}});
}

} // namespace opwright::model

#include "moc_project_model.cpp"
