#include "views/project/project_tree.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/project/page_names.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QTreeView>

namespace opwright::views {
namespace {

using model::ProjectModel;

class DecoratedProject : public QSortFilterProxyModel
{
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DecorationRole)
            return QSortFilterProxyModel::data(index, role);
        if (const QVariant page = data(index, ProjectModel::PageRole); page.isValid())
            return pageIcon(static_cast<model::PageId>(page.toInt()));
        return icon(data(index, ProjectModel::IsOperatorRole).toBool() ? QStringLiteral("operator")
                                                                       : QStringLiteral("folder"));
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
    , m_filtered(new DecoratedProject(this))
    , m_tree(new QTreeView)
    , m_empty(new QLabel(tr("No ini files, tiling structs, kernels or tiling functions here.")))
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
    m_tree->setIndentation(12);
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
    whenChosen(*m_tree, [this](const QModelIndex& index) { open(index); });
}

void ProjectTree::open(const QModelIndex& index)
{
    if (const QVariant page = index.data(ProjectModel::PageRole); page.isValid()) {
        m_workspace.show(static_cast<model::PageId>(page.toInt()),
                         {index.data(ProjectModel::PathRole).toString()});
    }
}

void ProjectTree::unfold()
{
    constexpr int mostUnfoldedRows = 200;
    const int rows = unfoldedRows(*m_filtered, {}, mostUnfoldedRows);
    m_empty->setVisible(rows == 0);
    if (rows < mostUnfoldedRows)
        m_tree->expandAll();
    else
        m_tree->collapseAll();
}

} // namespace opwright::views

#include "moc_project_tree.cpp"
