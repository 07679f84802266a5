#pragma once

#include "model/tiling/advice_model.h"
#include "views/tiling/explorer_tab.h"

class QBoxLayout;
class QSplitter;
class QStackedWidget;
class QTabBar;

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
    /// Shows `widget` beside whichever view is in front.
    void setCompanion(QWidget* widget);
    /// Without its results, only the companion is left.
    void setResultsVisible(bool visible);
    /// Gives the room of the side bar to the view and its companion.
    void setSideBarVisible(bool visible);
    ExplorerTab& currentTab() const;
    CaseControls& caseControls() const;
    /// Puts `widget` at the end of the row of tabs.
    void addCornerWidget(QWidget* widget);
    /// Shows the tabs that apply, and of those the one that the session names.
    void refreshTabs();

Q_SIGNALS:
    /// The user wants to see this line, of a buffer or a finding.
    void placeClicked(const QString& file, int line);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showGravestFinding();
    void arrangeCompanion();

    model::Explorer& m_explorer;
    model::AdviceModel m_advice;
    SideBar* m_sideBar;
    bool m_showsSideBar = true;
    /// The headline and the row of tabs.
    QWidget* m_head;
    QBoxLayout* m_tabRow;
    QTabBar* m_tabs;
    QSplitter* m_splitter;
    QStackedWidget* m_views;
};

} // namespace opwright::views
