#pragma once

#include "model/project/problem_filter.h"

#include <QTimer>
#include <QWidget>

#include <map>

class QComboBox;
class QLabel;
class QToolButton;
class QTreeView;

namespace opwright::views {

/// The list of the project's problems, with counts, filters and a button for the chosen one's fix.
class ProblemsPane : public QWidget
{
    Q_OBJECT

public:
    explicit ProblemsPane(model::ProblemsModel& problems, QWidget* parent = nullptr);

    /// The page that "This page" means.
    void setCurrentPage(model::PageId page);
    /// Chooses the problem `step` rows on, going round at the ends.
    void step(int step);

Q_SIGNALS:
    void chosen(opwright::model::PageId page, const opwright::Diagnostic& diagnostic);
    void fixChosen(opwright::model::PageId page, const opwright::Diagnostic& diagnostic);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeBar();
    void choose(const QModelIndex& index);
    void refresh();
    void applyScope();

    model::ProblemsModel& m_problems;
    model::ProblemFilter* m_filter;
    model::PageId m_page = model::PageId::Ini;
    std::map<Severity, QToolButton*> m_toggles;
    QComboBox* m_scope;
    QToolButton* m_fix;
    QTreeView* m_list;
    QLabel* m_empty;
    QTimer m_refreshTimer;
};

} // namespace opwright::views
