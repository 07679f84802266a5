#pragma once

#include "model/tiling/advice_model.h"
#include "views/tiling/explorer_tab.h"

class QTabWidget;

namespace opwright::views {

class CaseControls;
class SideBar;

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
    CaseControls& caseControls() const;
    /// Puts `widget` at the end of the row of tabs.
    void setCornerWidget(QWidget* widget);
    /// Shows the tabs that apply, and of those the one that the session names.
    void refreshTabs();

Q_SIGNALS:
    /// The user wants to see this line, of a buffer or a finding.
    void placeClicked(const QString& file, int line);

private:
    model::Explorer& m_explorer;
    model::AdviceModel m_advice;
    SideBar* m_sideBar;
    QTabWidget* m_tabs;
};

} // namespace opwright::views
