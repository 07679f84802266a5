#pragma once

#include "model/common/workspace.h"
#include "model/project/problem_filter.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QToolButton;
class QTreeView;

namespace opwright::views {

class FindingDetails;

/// The list of the project's findings, with counts and filters, and the chosen one's details and
/// fix.
class ProblemsPane : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemsPane(model::Workspace& workspace, QWidget* parent = nullptr);

    /// Chooses the finding `step` rows on, going round at the ends.
    void step(int step);

Q_SIGNALS:
    void chosen(opwright::model::PageId page, const opwright::Diagnostic& diagnostic);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeBar();
    void choose(const QModelIndex& index);
    void refresh();
    void sizeColumns();

    model::Workspace& m_workspace;
    model::ProblemFilter* m_filter;
    std::map<Severity, QToolButton*> m_toggles;
    QComboBox* m_scope;
    QToolButton* m_fix;
    QTreeView* m_list;
    FindingDetails* m_details;
    QLabel* m_empty;
    QString m_currentFile;
    QTimer m_refreshTimer;
};

} // namespace opwright::views
