#pragma once

#include "model/ini/ini_project.h"
#include "views/common/page.h"

#include <QPointer>
#include <QTimer>

class QLabel;
class QTabWidget;

namespace opwright::views {

class IniInspector;
class IniOutline;
class IniTab;
class IniToolBar;

/// Op-info files in tabs, between their operators and their JSON.
class IniPage : public Page
{
    Q_OBJECT

public:
    explicit IniPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~IniPage() override;

    void open(const model::Location& location) override;
    void applyFix(const Diagnostic& diagnostic) override;
    void save() override;
    void saveAs() override;
    bool confirmClose() override;
    QList<model::Symbol> symbols() const override { return m_project.symbols(); }

private:
    void layOut();
    IniTab* tabAt(int index) const;
    IniTab* currentTab() const;
    /// Opens the file unless it is open. Null, after showing why, if it cannot be read.
    IniTab* tabFor(const QString& path);
    void adopt(IniTab* tab);
    void closeTab(int index);
    void showSuggested(const QString& path);
    void showCurrent();
    void followCursor();
    void goTo(Position position);

    model::IniProject m_project;
    IniToolBar* m_toolBar;
    IniOutline* m_outline;
    QTabWidget* m_tabs;
    QLabel* m_emptyHint;
    IniInspector* m_inspector;
    /// Keeps the panes beside the editor out of each keystroke.
    QTimer m_followDelay;
    /// The tab that the page opened by itself, which gives way to the next project's.
    QPointer<IniTab> m_suggested;
};

} // namespace opwright::views
