#include "views/tiling/explorer_view.h"

#include "model/common/strings.h"
#include "views/common/theme.h"
#include "views/tiling/advice_tab.h"
#include "views/tiling/case_controls.h"
#include "views/tiling/charts/map_tab.h"
#include "views/tiling/charts/sweep_tab.h"
#include "views/tiling/compare_tab.h"
#include "views/tiling/cross/buffer_tab.h"
#include "views/tiling/cross/cores_tab.h"
#include "views/tiling/cross/steps_tab.h"
#include "views/tiling/data_tab.h"
#include "views/tiling/headline.h"
#include "views/tiling/sweep_controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTabWidget>

namespace opwright::views {

namespace {

QLabel* sideHeading(const QString& text)
{
    return new QLabel(QStringLiteral("<b>%1</b>").arg(text));
}

} // namespace

ExplorerView::ExplorerView(model::Explorer& explorer, model::Activity& activity)
    : m_explorer(explorer)
    , m_cross(explorer, activity)
    , m_caseControls(new CaseControls(explorer))
    , m_problem(new QLabel)
    , m_tabs(new QTabWidget)
{
    auto* headline = new Headline(explorer);
    auto* results = new QVBoxLayout;
    results->setSpacing(2);
    results->addWidget(headline);
    results->addWidget(m_tabs, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 6, 4);
    layout->setSpacing(0);
    layout->addWidget(makeSideBar());
    layout->addLayout(results, 1);

    m_tabs->setObjectName(QStringLiteral("explorerTabs"));
    m_tabs->setAccessibleName(tr("Views"));
    addTab(new SweepTab(explorer));
    addTab(new MapTab(explorer));
    addTab(new CoresTab(m_cross));
    addTab(new BufferTab(m_cross));
    addTab(new StepsTab(m_cross));
    addTab(new AdviceTab(explorer, m_cross));
    addTab(new CompareTab(explorer));
    addTab(new DataTab(explorer));

    connect(headline, &Headline::hazardClicked, this,
            [this] { m_explorer.setView(QStringLiteral("advice")); });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_explorer.setView(currentTab().objectName()); });
    connect(&explorer, &model::Explorer::sessionChanged, this, &ExplorerView::refreshTabs);
}

void ExplorerView::addTab(ExplorerTab* tab)
{
    m_tabs->addTab(tab, tab->windowTitle());
    refreshTabs();
}

void ExplorerView::takeTab(ExplorerTab* tab)
{
    m_tabs->removeTab(m_tabs->indexOf(tab));
}

ExplorerTab& ExplorerView::currentTab() const
{
    return *static_cast<ExplorerTab*>(m_tabs->currentWidget());
}

void ExplorerView::setCornerWidget(QWidget* widget)
{
    m_tabs->setCornerWidget(widget);
}

QWidget* ExplorerView::makeSideBar()
{
    auto* sweepControls = new SweepControls(m_explorer);
    m_problem->setObjectName(QStringLiteral("controlProblem"));
    m_problem->setWordWrap(true);
    m_problem->setTextFormat(Qt::RichText);
    m_problem->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_caseControls, &CaseControls::problemChanged, this, &ExplorerView::showProblem);
    connect(sweepControls, &SweepControls::problemChanged, this, &ExplorerView::showProblem);

    auto* column = new QWidget;
    m_sideBar = new QVBoxLayout(column);
    m_sideBar->setContentsMargins(8, 0, 10, 0);
    m_sideBar->addWidget(sideHeading(tr("Case")));
    m_sideBar->addWidget(m_caseControls);
    m_sideBar->addSpacing(6);
    m_sideBar->addWidget(sideHeading(tr("Sweep")));
    m_sideBar->addWidget(sweepControls);
    m_sideBar->addWidget(m_problem);
    m_sideBar->addStretch();

    auto* scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedWidth(fontMetrics().height() * 15);
    return scroller;
}

void ExplorerView::showProblem(const QString& problem)
{
    m_problem->setText(problem.isEmpty()
                           ? QString()
                           : colouredHtml(problem, severityColour(Severity::Error, palette())));
}

void ExplorerView::refreshTabs()
{
    const QSignalBlocker blocker(m_tabs);
    const QString wanted = model::toQString(m_explorer.session().view);
    for (int index = 0; index < m_tabs->count(); ++index) {
        const auto* tab = static_cast<ExplorerTab*>(m_tabs->widget(index));
        if (m_tabs->isTabVisible(index) != tab->applies())
            m_tabs->setTabVisible(index, tab->applies());
        if (tab->applies() && tab->objectName() == wanted)
            m_tabs->setCurrentIndex(index);
    }
}

} // namespace opwright::views

#include "moc_explorer_view.cpp"
