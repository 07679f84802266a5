#include "model/project/project_model.h"

#include "model/common/strings.h"
#include "model/documents/file_labels.h"

namespace opwright::model {

ProjectModel::ProjectModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent)
    , m_workspace(workspace)
    , m_job(workspace.activity(), tr("Reading the project"))
{
    connect(&workspace, &Workspace::projectOpened, this, [this] {
        m_job.cancel();
        setOutline({});
    });
    connect(&workspace, &Workspace::projectWalked, this, [this] {
        m_job.start(
            [project = m_workspace.project()](const Progress&) {
                return outlineOf(toQString(project->tree.root), project->operators);
            },
            [this](ProjectOutline outline) {
                setOutline(std::move(outline));
                Q_EMIT indexed();
            });
    });
    connect(&workspace.documents(), &DocumentSet::unsavedChanged, this, &ProjectModel::markUnsaved);
}

void ProjectModel::setOutline(ProjectOutline outline)
{
    beginResetModel();
    m_outline = std::move(outline);
    m_unsaved.clear();
    endResetModel();
    markUnsaved();
}

void ProjectModel::markUnsaved()
{
    QSet<std::size_t> now;
    for (const QString& path : m_workspace.documents().unsavedPaths()) {
        if (const std::size_t node = m_outline.files.value(speltWithin(m_workspace.root(), path)))
            now.insert(node);
    }
    for (const std::size_t node : std::exchange(m_unsaved, now) + now)
        Q_EMIT dataChanged(indexOfNode(node), indexOfNode(node), {Qt::DisplayRole});
}

const ProjectOutline::Node& ProjectModel::nodeAt(const QModelIndex& index) const
{
    return m_outline.nodes[index.isValid() ? index.internalId() : 0];
}

QModelIndex ProjectModel::indexOfNode(std::size_t node) const
{
    return node == 0 ? QModelIndex() : createIndex(m_outline.nodes[node].row, 0, node);
}

QModelIndex ProjectModel::indexOf(const QString& path) const
{
    return indexOfNode(m_outline.files.value(speltWithin(m_workspace.root(), path)));
}

QModelIndex ProjectModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
        ? indexOfNode(nodeAt(parent).children[static_cast<std::size_t>(row)])
        : QModelIndex();
}

QModelIndex ProjectModel::parent(const QModelIndex& child) const
{
    return indexOfNode(nodeAt(child).parent);
}

int ProjectModel::rowCount(const QModelIndex& parent) const
{
    return static_cast<int>(nodeAt(parent).children.size());
}

QVariant ProjectModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ProjectOutline::Node& node = nodeAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return m_unsaved.contains(index.internalId()) ? QString(node.label + u'*') : node.label;
    case Qt::ToolTipRole: return plainToolTip(pathWithin(m_workspace.root(), node.path));
    case PathRole: return node.path;
    case KindRole: return static_cast<int>(node.kind);
    case PartRole: return static_cast<int>(node.part);
    default: return {};
    }
}

} // namespace opwright::model

#include "moc_project_model.cpp"
