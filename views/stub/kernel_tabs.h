#pragma once

#include "model/stub/stub_session.h"

#include <QTabWidget>

namespace opwright::views {

class EditorPane;

/// The open kernel's source with its evidence marked, and the table of all kernels.
class KernelTabs : public QTabWidget
{
    Q_OBJECT

public:
    /// `openAction` gets a button in the corner.
    KernelTabs(model::Workspace& workspace, model::StubSession& session, QAction* openAction,
               QWidget* parent = nullptr);

    EditorPane& pane() const { return *m_pane; }
    /// Leads from an included file back to the kernel's own.
    QAction* backAction() const { return m_back; }

private:
    enum Tab : std::uint8_t { SourcePane, TableTab };

    void showPlace(Position position);
    void showSourceTitle();
    void showTableTitle();

    model::StubSession& m_session;
    EditorPane* m_pane;
    QAction* m_back;
};

} // namespace opwright::views
