#include "views/operator/operator_explorer.h"

#include "model/common/strings.h"
#include "views/common/widgets.h"
#include "views/operator/case_tab.h"
#include "views/operator/operator_bar.h"
#include "views/operator/probe_tab.h"
#include "views/operator/settings_panel.h"
#include "views/operator/source_pane.h"
#include "views/operator/tests_tab.h"
#include "views/tiling/explorer_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace opwright::views {

OperatorExplorer::OperatorExplorer(model::Workspace& workspace, model::Explorer& explorer,
                                   model::OperatorModel& operators)
    : m_explorer(explorer)
    , m_operators(operators)
    , m_view(new ExplorerView(explorer, workspace.activity()))
    , m_bar(new OperatorBar(workspace, operators))
    , m_source(new SourcePane(workspace, operators))
    , m_showControls(addToggle("showControls", tr("Show Con&trols"), tr("Controls")))
    , m_showSource(addToggle("showSource", tr("Show So&urce"), tr("Source")))
{
    const PlaceOpener openPlace = [this](const QString& file, int line) {
        openSource({file, {line, 1}});
    };
    auto* probe = new ProbeTab(workspace, operators, explorer, openPlace);
    auto* settings = new SettingsPanel(workspace, operators, explorer);
    settings->hide();
    m_view->addTab(new CaseTab(explorer));
    m_view->addTab(probe);
    if (operators.page() == model::PageId::Tiling)
        m_view->addTab(new TestsTab(workspace, operators, explorer, openPlace));
    m_view->setCompanion(m_source);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar, 0, Qt::AlignTop);
    layout->addWidget(settings);
    layout->addWidget(m_view, 1);

    connect(m_bar, &OperatorBar::probeRequested, probe, &ProbeTab::run);
    connect(m_bar, &OperatorBar::settingsToggled, settings, &QWidget::setVisible);
    connect(m_view, &ExplorerView::placeClicked, this, openPlace);
    connect(m_showControls, &QAction::toggled, m_view, &ExplorerView::setSideBarVisible);
    connect(m_showSource, &QAction::toggled, this, &OperatorExplorer::arrange);
    connect(&operators, &model::OperatorModel::stateChanged, this, [this] {
        arrange();

        if (m_operators.state() == model::OperatorModel::State::Failed)
            m_source->offer(m_operators.diagnostics().front());
    });
    connect(&explorer, &model::Explorer::planChanged, this, [this] {
        const Diagnostic* gravest = m_explorer.result().gravestFinding();
        if (gravest != nullptr && gravest->severity == Severity::Error && m_source->isVisible())
            m_source->offer(*gravest);
    });

    arrange();
}

QAction* OperatorExplorer::addToggle(const char* name, const QString& text,
                                     const QString& shortText)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QString::fromLatin1(name));
    action->setIconText(shortText);
    action->setCheckable(true);
    action->setChecked(true);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    m_bar->layout()->addWidget(button);
    return action;
}

void OperatorExplorer::arrange()
{
    // Until an operator has been built, there is only its source to show.
    const bool own = !m_operators.folder().isEmpty();
    const bool unbuilt = own && !m_operators.function();
    m_view->setResultsVisible(!unbuilt);
    m_view->refreshTabs();
    m_showSource->setEnabled(own && !unbuilt);
    m_showControls->setEnabled(!unbuilt && m_operators.page() == model::PageId::Tiling);
    m_source->setVisible(own && m_source->hasFile() && (unbuilt || m_showSource->isChecked()));
}

void OperatorExplorer::reveal(const Diagnostic& diagnostic)
{
    if (diagnostic.source && !m_operators.folder().isEmpty())
        openSource({model::toQString(diagnostic.file()), diagnostic.begin()});
    else
        m_explorer.setView(m_operators.isProbed(diagnostic) ? QStringLiteral("probe")
                                                            : QStringLiteral("advice"));
}

void OperatorExplorer::openSource(const model::Location& location)
{
    m_source->open({location.path, {}});
    m_showSource->setChecked(true);
    arrange();
    m_source->open(location); // Now that it has a size, it can scroll to the line.
}

} // namespace opwright::views
