#pragma once

#include "model/operator/operator_source.h"
#include "views/common/editor_pane.h"
#include "views/tiling/explorer_tab.h"

#include <QCoreApplication>

class QComboBox;

namespace opwright::views {

/// Edits the operator's files, with their findings marked.
class SourceTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SourceTab)

public:
    SourceTab(model::Workspace& workspace, model::OperatorModel& operators);

    bool applies() const override { return !m_operators.files().isEmpty(); }
    EditorPane& pane() const { return *m_pane; }
    void open(const model::Location& location);

private:
    void follow();

    model::OperatorModel& m_operators;
    model::OperatorSource m_source;
    QComboBox* m_files;
    EditorPane* m_pane;
};

} // namespace opwright::views
