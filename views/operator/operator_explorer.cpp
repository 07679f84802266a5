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
    , m_operators(operators)
    , m_view(new ExplorerView(explorer, workspace.activity()))
    , m_bar(new OperatorBar(operators))
    , m_probe(new ProbeTab(workspace, operators, explorer))
    , m_source(new SourceTab(workspace, operators))
{
    m_view->addTab(new CaseTab(explorer, operators));
    m_view->addTab(m_probe);
    m_view->addTab(m_source);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar, 0, Qt::AlignTop);
    layout->addWidget(m_view, 1);

    connect(m_bar, &OperatorBar::probeRequested, m_probe, &ProbeTab::run);
    connect(&operators, &model::OperatorModel::stateChanged, this, &OperatorExplorer::arrange);
}

void OperatorExplorer::arrange()
{
    // Until an operator has been built, there is only its source to show.
    const bool unbuilt = !m_operators.folder().isEmpty() && !m_operators.function();
    const bool sourceAlone = m_source->parentWidget() == this;
    m_view->setVisible(!unbuilt);
    if (!unbuilt) {
        if (sourceAlone)
            m_view->addTab(m_source);
        return m_view->refreshTabs();
    }
    if (!sourceAlone) {
        m_view->takeTab(m_source);
        static_cast<QBoxLayout*>(layout())->addWidget(m_source, 1);
    }
    m_source->setVisible(m_source->applies());
    if (m_operators.state() == model::OperatorModel::State::Failed)
        reveal(m_operators.diagnostics().front());
}

void OperatorExplorer::reveal(const Diagnostic& diagnostic)
{
    const bool inSource = diagnostic.source && m_source->applies();
    if (!m_view->isHidden())
        m_explorer.setView(inSource ? m_source->objectName() : QStringLiteral("advice"));
    if (inSource)
        m_source->open({model::toQString(diagnostic.file()), diagnostic.begin()});
}

} // namespace opwright::views
