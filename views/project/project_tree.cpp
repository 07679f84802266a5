#include "views/project/project_tree.h"

#include "model/common/page_for_file.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/project/page_names.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace opwright::views {
namespace {

using model::ProjectModel;
using NodeKind = model::ProjectOutline::Kind;

NodeKind kindOf(const QModelIndex& index)
{
    return static_cast<NodeKind>(index.data(ProjectModel::KindRole).toInt());
}

QIcon partIcon(tree::Part part)
{
    switch (part) {
    case tree::Part::Definition: return pageIcon(model::PageId::Files);
    case tree::Part::OpInfo: return pageIcon(model::PageId::Ini);
    case tree::Part::Tiling: return pageIcon(model::PageId::Tiling);
    case tree::Part::Kernel: return pageIcon(model::PageId::Stub);
    default: return icon(QStringLiteral("folder"));
    }
}

class DecoratedProject : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DecorationRole)
            return QSortFilterProxyModel::data(index, role);
        switch (kindOf(index)) {
        case NodeKind::Folder: return icon(QStringLiteral("folder"));
        case NodeKind::Operator: return icon(QStringLiteral("operator"));
        case NodeKind::Part:
            return partIcon(static_cast<tree::Part>(data(index, ProjectModel::PartRole).toInt()));
        case NodeKind::File: break;
        }
        return {};
    }
};

/// How many rows the tree has when it is unfolded, counted no further than `most`.
int unfoldedRows(const QAbstractItemModel& tree, const QModelIndex& parent, int most)
{
    int rows = 0;
    for (int row = 0; row < tree.rowCount(parent) && rows < most; ++row)
        rows += 1 + unfoldedRows(tree, tree.index(row, 0, parent), most - rows);
    return rows;
}

} // namespace

ProjectTree::ProjectTree(model::Workspace& workspace, ProjectModel& project, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_project(project)
    , m_filtered(new DecoratedProject(this))
    , m_tree(new QTreeView)
    , m_empty(new QLabel(tr("No operator or file is here to show.")))
{
    m_filtered->setSourceModel(&project);
    m_filtered->setRecursiveFilteringEnabled(true);
    m_filtered->setAutoAcceptChildRows(true);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);

    QLineEdit* filter = makeFilterField("projectFilter", tr("Filter the project"));
    m_tree->setObjectName("projectTree");
    m_tree->setAccessibleName(tr("Project"));
    m_tree->setModel(m_filtered);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(9);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_empty->setWordWrap(true);
    m_empty->setMargin(6);
    m_empty->hide();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 4, 0, 0);
    column->setSpacing(3);
    column->addWidget(filter);
    column->addWidget(m_empty);
    column->addWidget(m_tree, 1);

    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filtered->setFilterFixedString(text.trimmed());
        unfold();
    });
    connect(&project, &ProjectModel::indexed, this, &ProjectTree::unfold);
    connect(m_tree, &QTreeView::customContextMenuRequested, this, &ProjectTree::offerPages);
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (kindOf(index) == NodeKind::Operator)
            unfoldBelow(index);
    });
    connect(&workspace, &model::Workspace::currentFileChanged, this, [this](const QString& path) {
        m_currentFile = path;
        selectCurrentFile();
    });
    whenChosen(*m_tree, [this](const QModelIndex& index) { open(index); });
}

void ProjectTree::open(const QModelIndex& index)
{
    if (kindOf(index) == NodeKind::File)
        m_workspace.open({index.data(ProjectModel::PathRole).toString()});
}

void ProjectTree::offerPages(QPoint point)
{
    using model::PageId;
    const QModelIndex index = m_tree->indexAt(point);
    const QString path = index.data(ProjectModel::PathRole).toString();
    QList<PageId> pages;
    if (kindOf(index) == NodeKind::File)
        pages = model::pagesThatTake(path);
    else if (kindOf(index) == NodeKind::Operator)
        pages = {PageId::Tiling};
    QMenu menu;
    for (const PageId page : std::as_const(pages))
        menu.addAction(pageIcon(page), tr("Open on the %1 Page").arg(pageTitle(page)), this,
                       [this, page, path] { m_workspace.show(page, {path}); });
    if (!menu.isEmpty())
        menu.exec(m_tree->viewport()->mapToGlobal(point));
}

void ProjectTree::unfold()
{
    constexpr int mostUnfoldedRows = 200;
    const int rows = unfoldedRows(*m_filtered, {}, mostUnfoldedRows);
    m_empty->setVisible(rows == 0);
    const bool filters = !m_filtered->filterRegularExpression().pattern().isEmpty();
    m_tree->collapseAll();
    if (rows < mostUnfoldedRows && filters)
        m_tree->expandAll();
    else if (rows < mostUnfoldedRows)
        unfoldBelow({});
    if (!filters)
        selectCurrentFile();
}

void ProjectTree::unfoldBelow(const QModelIndex& parent)
{
    for (int row = 0; row < m_filtered->rowCount(parent); ++row) {
        const QModelIndex child = m_filtered->index(row, 0, parent);
        const auto part = static_cast<tree::Part>(child.data(ProjectModel::PartRole).toInt());
        if (kindOf(child) != NodeKind::Part || part < tree::Part::Tests) {
            m_tree->expand(child);
            unfoldBelow(child);
        }
    }
}

void ProjectTree::selectCurrentFile()
{
    if (const QModelIndex file = m_filtered->mapFromSource(m_project.indexOf(m_currentFile));
        file.isValid()) {
        m_tree->setCurrentIndex(file);
        m_tree->scrollTo(file);
    }
}

} // namespace opwright::views

#include "moc_project_tree.cpp"
