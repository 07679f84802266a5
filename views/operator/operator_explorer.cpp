#include "views/operator/operator_explorer.h"

#include "model/common/strings.h"
#include "views/operator/case_tab.h"
#include "views/operator/operator_bar.h"
#include "views/operator/probe_tab.h"
#include "views/operator/source_tab.h"
#include "views/tiling/explorer_view.h"

#include <QBoxLayout>

namespace opwright::views {

OperatorExplorer::OperatorExplorer(model::Workspace& workspace, model::Explorer& explorer,
                                   model::OperatorModel& operators)
    : m_explorer(explorer)
    , m_view(new ExplorerView(explorer, workspace.activity()))
    , m_bar(new OperatorBar(operators))
    , m_source(new SourceTab(operators))
{
    auto* probe = new ProbeTab(workspace, operators, explorer);
    m_view->addTab(new CaseTab(explorer));
    m_view->addTab(probe);
    m_view->addTab(m_source);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_view, 1);

    connect(m_bar, &OperatorBar::probeRequested, probe, &ProbeTab::run);
    connect(&operators, &model::OperatorModel::stateChanged, this, [this, &operators] {
        m_view->refreshTabs();
        // Until the operator has been built once, the explorer has only its source to show.
        const bool failed = operators.state() == model::OperatorModel::State::Failed;
        if (failed && !operators.function())
            reveal(operators.diagnostics().front());
    });
}

void OperatorExplorer::reveal(const Diagnostic& diagnostic)
{
    if (!diagnostic.source || !m_source->applies()) {
        m_explorer.setView(QStringLiteral("advice"));
        return;
    }
    m_explorer.setView(m_source->objectName());
    m_source->open({model::toQString(diagnostic.file()), diagnostic.begin()});
}

} // namespace opwright::views
