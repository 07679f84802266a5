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
    /// Each is checked while the user wants to see that part.
    QAction& sourceAction() const { return *m_showSource; }
    QAction& controlsAction() const { return *m_showControls; }

    /// Shows the line that `diagnostic` is about, or else the advice on the case.
    void reveal(const Diagnostic& diagnostic);
    void openSource(const model::Location& location);

private:
    QAction* addToggle(const char* name, const QString& text, const QString& shortText);
    void arrange();

    model::Explorer& m_explorer;
    model::OperatorModel& m_operators;
    ExplorerView* m_view;
    OperatorBar* m_bar;

    SourcePane* m_source;
    QAction* m_showControls;
    QAction* m_showSource;
};

} // namespace opwright::views
