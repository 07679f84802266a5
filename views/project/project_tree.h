#pragma once

#include "model/project/project_model.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QTreeView;

namespace opwright::views {

/// The project's operators and their files, with a filter. A chosen file opens on its page.
class ProjectTree : public QWidget
{
    Q_OBJECT

public:
    ProjectTree(model::Workspace& workspace, model::ProjectModel& project,
                QWidget* parent = nullptr);

private:
    void open(const QModelIndex& index);
    void offerPages(QPoint point);
    void unfold();
    /// Tests and other files stay folded.
    void unfoldBelow(const QModelIndex& parent);
    void selectCurrentFile();

    model::Workspace& m_workspace;
    model::ProjectModel& m_project;
    QString m_currentFile;
    QSortFilterProxyModel* m_filtered;
    QTreeView* m_tree;
    QLabel* m_empty;
};

} // namespace opwright::views
