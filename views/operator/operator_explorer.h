#pragma once

#include "model/operator/operator_model.h"

#include <QCoreApplication>
#include <QWidget>

namespace opwright::views {

class ExplorerView;
class OperatorBar;

class SourcePane;

/// The explorer, with all that a user's operator adds to it: a bar above, its source at the
/// side, and three more views.
class OperatorExplorer : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::OperatorExplorer)
public:
    OperatorExplorer(model::Workspace& workspace, model::Explorer& explorer,
                     model::OperatorModel& operators);

    ExplorerView& view() const { return *m_view; }
    OperatorBar& bar() const { return *m_bar; }
    SourcePane& source() const { return *m_source; }
    /// Checked while the user wants to see the source.
    QAction& sourceAction() const { return *m_showSource; }

    /// Shows the line that `diagnostic` is about, or else the advice on the case.
    void reveal(const Diagnostic& diagnostic);
    void openSource(const model::Location& location);

private:
    void arrange();

    model::Explorer& m_explorer;
    model::OperatorModel& m_operators;
    ExplorerView* m_view;
    OperatorBar* m_bar;

    SourcePane* m_source;
    QAction* m_showSource;
};

} // namespace opwright::views
