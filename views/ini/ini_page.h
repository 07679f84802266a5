#pragma once

#include "model/ini/ini_session.h"
#include "views/common/page.h"

#include <QTimer>

class QSplitter;

namespace opwright::views {

class DocumentTabs;
class IniInspector;
class IniOutline;
class IniToolBar;

/// Op-info files in tabs, between their operators and their JSON.
class IniPage : public Page
{
    Q_OBJECT

public:
    explicit IniPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~IniPage() override;

    void open(const model::Location& location) override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;
    QList<model::Symbol> symbols() const override { return m_session.symbols(); }

private:
    void layOut();
    void equip(EditorPane& pane);
    void followCursor();

    model::IniSession m_session;
    DocumentTabs* m_tabs;
    IniToolBar* m_toolBar;
    IniOutline* m_outline;
    IniInspector* m_inspector;
    QSplitter* m_splitter;
    /// Keeps the panes beside the editor out of each keystroke.
    QTimer m_followDelay;
};

} // namespace opwright::views
