#pragma once

#include "model/tiling/cross_model.h"
#include "views/tiling/explorer_tab.h"

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace opwright::views {

class CaseControls;

/// The whole explorer: controls at the side, the headline, and a tab for each view.
class ExplorerView : public QWidget
{
    Q_OBJECT

public:
    ExplorerView(model::Explorer& explorer, model::Activity& activity);

    void addTab(ExplorerTab* tab);
    /// Leaves the tab to the caller, to show elsewhere.
    void takeTab(ExplorerTab* tab);
    ExplorerTab& currentTab() const;
    /// The column of controls, for a page to add its own.
    QBoxLayout& sideBar() const { return *m_sideBar; }
    CaseControls& caseControls() const { return *m_caseControls; }
    /// Puts `widget` at the end of the row of tabs.
    void setCornerWidget(QWidget* widget);
    /// Shows the tabs that apply, and of those the one that the session names.
    void refreshTabs();

private:
    QWidget* makeSideBar();
    void showProblem(const QString& problem);

    model::Explorer& m_explorer;
    model::CrossModel m_cross;
    QBoxLayout* m_sideBar = nullptr;
    CaseControls* m_caseControls;
    QLabel* m_problem;
    QTabWidget* m_tabs;
};

} // namespace opwright::views
