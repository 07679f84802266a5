#pragma once

#include "model/operator/operator_model.h"

#include <QWidget>

namespace opwright::views {

class ExplorerView;
class OperatorBar;
class ProbeTab;
class SourceTab;

/// The explorer, with all that a user's operator adds to it: a bar above, and three more views.
class OperatorExplorer : public QWidget
{
public:
    OperatorExplorer(model::Workspace& workspace, model::Explorer& explorer,
                     model::OperatorModel& operators);

    ExplorerView& view() const { return *m_view; }
    OperatorBar& bar() const { return *m_bar; }
    SourceTab& source() const { return *m_source; }

    /// Shows the line that `diagnostic` is about, or else the advice on the case.
    void reveal(const Diagnostic& diagnostic);

private:
    void arrange();

    model::Explorer& m_explorer;
    model::OperatorModel& m_operators;
    ExplorerView* m_view;
    OperatorBar* m_bar;
    ProbeTab* m_probe;
    SourceTab* m_source;
};

} // namespace opwright::views
