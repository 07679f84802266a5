#pragma once

#include "model/layout/layout_session.h"

#include <QTabWidget>

class QLabel;

namespace opwright::views {

class CodeEditor;
class EditorPane;

/// The header being edited, and the header generated from it. The cursor of each selects a field.
class SourceTabs : public QTabWidget
{
    Q_OBJECT

public:
    SourceTabs(model::Workspace& workspace, model::LayoutSession& session,
               QWidget* parent = nullptr);

    EditorPane& pane() const { return *m_source; }

private:
    QWidget* makeGeneratedTab();
    void showDocument();
    void showFile();
    void showSelection();
    void showRange(CodeEditor& editor, std::optional<Range> range);

    model::LayoutSession& m_session;
    EditorPane* m_source;
    CodeEditor* m_generated;
    QLabel* m_caveat;
    /// A cursor is being moved to follow the selection, and so must not change it.
    bool m_following = false;
};

} // namespace opwright::views
