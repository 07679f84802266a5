#pragma once

#include "model/common/workspace.h"
#include "model/project/project_outline.h"

#include <QAbstractItemModel>

namespace opwright::model {

/// The open project's outline as an item model. A file with unsaved edits has a star.
class ProjectModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        PathRole = Qt::UserRole,
        /// A `ProjectOutline::Kind`.
        KindRole,
        /// A `tree::Part`, of a part or a file.
        PartRole,
    };

    explicit ProjectModel(Workspace& workspace, QObject* parent = nullptr);

    /// Every file, for "Go to anything".
    const QList<Symbol>& symbols() const { return m_outline.symbols; }

    /// Invalid for a file that is not listed.
    QModelIndex indexOf(const QString& path) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void indexed();

private:
    const ProjectOutline::Node& nodeAt(const QModelIndex& index) const;
    QModelIndex indexOfNode(std::size_t node) const;
    void setOutline(ProjectOutline outline);
    void markUnsaved();

    Workspace& m_workspace;
    ProjectOutline m_outline;
    QSet<std::size_t> m_unsaved;
    Job m_job;
};

} // namespace opwright::model
