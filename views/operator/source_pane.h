#pragma once

#include "model/operator/operator_source.h"
#include "views/common/editor_pane.h"

#include <QCoreApplication>

class QComboBox;
class QLabel;

namespace opwright::views {

/// Edits the operator's host code, kernel and tests, with their findings marked.
class SourcePane : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SourcePane)

public:
    SourcePane(model::Workspace& workspace, model::OperatorModel& operators);

    bool hasFile() const { return m_source.document() != nullptr; }
    EditorPane& pane() const { return *m_pane; }
    /// The file and the cursor's place in it.
    model::Location location() const;
    void open(const model::Location& location);
    /// Goes to a finding, unless the user has chosen a file or is at work in it.
    void offer(const Diagnostic& finding);

private:
    void follow();
    /// In full, since the pane is often too narrow for the words beside the line.
    void showFindingsOnLine();

    model::DocumentSet& m_documents;
    model::OperatorModel& m_operators;
    model::OperatorSource m_source;
    QComboBox* m_files;
    EditorPane* m_pane;
    QLabel* m_findings;
};

} // namespace opwright::views
