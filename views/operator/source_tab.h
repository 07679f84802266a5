#pragma once

#include "model/operator/operator_model.h"
#include "views/common/editor_pane.h"
#include "views/tiling/explorer_tab.h"

#include <QCoreApplication>

class QComboBox;

namespace opwright::views {

/// Edits the operator's files, with the compiler's errors marked.
class SourceTab : public ExplorerTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::SourceTab)

public:
    explicit SourceTab(model::OperatorModel& operators);
    ~SourceTab() override;

    bool applies() const override { return !m_operators.files().isEmpty(); }
    EditorPane& pane() const { return *m_pane; }
    /// Asks first, if that would drop unsaved edits.
    void open(const model::Location& location);

protected:
    void setInSight(bool inSight) override;

private:
    void follow();

    model::OperatorModel& m_operators;
    QComboBox* m_files;
    EditorPane* m_pane;
    /// The source of the tiling function, when the files were last listed.
    QString m_lead;
    std::unique_ptr<model::TextDocument> m_document;
};

} // namespace opwright::views
