#pragma once

#include "model/common/job.h"
#include "model/common/workspace.h"
#include "project/project_index.h"

#include <QStandardItemModel>

namespace opwright::model {

/// The page on which a file opens; nothing for a file that Opwright has no use for.
std::optional<PageId> pageForFile(const QString& path);

/// The open project as a tree: folders, the operators in them, and each operator's files.
class ProjectModel : public QStandardItemModel
{
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        PathRole = Qt::UserRole,
        /// A `PageId`; only files have one.
        PageRole,
        IsOperatorRole,
    };

    explicit ProjectModel(Workspace& workspace, QObject* parent = nullptr);

    /// Every file, for "Go to anything".
    const QList<Symbol>& symbols() const { return m_symbols; }

Q_SIGNALS:
    void indexed();

private:
    void reindex();
    void fill(const project::ProjectIndex& index);
    QStandardItem* folderItem(const QString& relativePath, QHash<QString, QStandardItem*>& items);
    void addFile(QStandardItem& parent, const project::ProjectFile& file, const QString& folder);

    Workspace& m_workspace;
    Job m_job;
    QList<Symbol> m_symbols;
};

} // namespace opwright::model
