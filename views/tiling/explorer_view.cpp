#include "views/tiling/explorer_view.h"

#include "model/common/strings.h"
#include "views/tiling/advice_tab.h"
#include "views/tiling/charts/map_tab.h"
#include "views/tiling/charts/sweep_tab.h"
#include "views/tiling/compare_tab.h"
#include "views/tiling/data_tab.h"
#include "views/tiling/headline.h"
#include "views/tiling/kernel/buffer_tab.h"
#include "views/tiling/kernel/cores_tab.h"
#include "views/tiling/kernel/timeline_tab.h"
#include "views/tiling/side_bar.h"
#include "views/tiling/steps_tab.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace opwright::views {

ExplorerView::ExplorerView(model::Explorer& explorer, model::Activity& activity)
    : m_explorer(explorer)
    , m_advice(explorer, activity)
    , m_sideBar(new SideBar(explorer))
    , m_head(new QWidget)
    , m_tabRow(new QHBoxLayout)
    , m_tabs(new QTabBar)
    , m_splitter(new QSplitter)
    , m_views(new QStackedWidget)
{
    auto* headline = new Headline(explorer);
    // The row of tabs runs over the companion too, since one view's width would not hold it.
    m_tabRow->setSpacing(4);
    m_tabRow->addWidget(m_tabs, 1, Qt::AlignBottom);
    auto* head = new QVBoxLayout(m_head);
    head->setContentsMargins({});
    head->setSpacing(2);
    head->addWidget(headline);
    head->addLayout(m_tabRow);
    m_views->setFrameShape(QFrame::StyledPanel);
    m_splitter->setObjectName(QStringLiteral("explorerSplitter"));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_views);
    auto* results = new QVBoxLayout;
    results->setSpacing(0);
    results->addWidget(m_head);
    results->addWidget(m_splitter, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(m_sideBar);
    layout->addLayout(results, 1);

    m_tabs->setObjectName(QStringLiteral("explorerTabs"));
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    addTab(new SweepTab(explorer));
    auto* map = new MapTab(explorer);
    addTab(map);
    const auto openPlace = [this](const QString& file, int line) {
        Q_EMIT placeClicked(file, line);
    };
    addTab(new CoresTab(m_advice));
    addTab(new BufferTab(m_advice, openPlace));
    addTab(new TimelineTab(explorer, activity, openPlace));
    addTab(new StepsTab(m_advice));
    addTab(new AdviceTab(m_advice, openPlace));
    addTab(new CompareTab(explorer));
    addTab(new DataTab(explorer));

    connect(headline, &Headline::hazardClicked, this, &ExplorerView::showGravestFinding);
    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_explorer.setView(m_views->widget(index)->objectName()); });
    connect(map, &MapTab::problemChanged, m_sideBar, &SideBar::showProblem);
    connect(&explorer, &model::Explorer::sessionChanged, this, &ExplorerView::refreshTabs);
    // A new lesson or session starts clean, even in a field whose value it leaves as it was.
    connect(&explorer, &model::Explorer::functionChanged, this, [this] {
        for (ValueEdit* field : findChildren<ValueEdit*>())
            field->revert();
    });
}

void ExplorerView::addTab(ExplorerTab* tab)
{
    m_views->addWidget(tab);
    m_tabs->addTab(tab->windowTitle());
    refreshTabs();
}

void ExplorerView::setCompanion(QWidget* widget)
{
    m_splitter->addWidget(widget);
    m_splitter->setSizes({900, 1100});
}

void ExplorerView::setResultsVisible(bool visible)
{
    m_head->setVisible(visible);
    m_views->setVisible(visible);
    m_sideBar->setVisible(visible && m_showsSideBar);
}

void ExplorerView::setSideBarVisible(bool visible)
{
    m_showsSideBar = visible;
    setResultsVisible(!m_head->isHidden());
    arrangeCompanion();
}

ExplorerTab& ExplorerView::currentTab() const
{
    return *static_cast<ExplorerTab*>(m_views->currentWidget());
}

void ExplorerView::addCornerWidget(QWidget* widget)
{
    m_tabRow->addWidget(widget);
}

void ExplorerView::showGravestFinding()
{
    m_explorer.setView(QStringLiteral("advice"));
    if (const Diagnostic* gravest = m_explorer.result().gravestFinding();
        gravest != nullptr && gravest->range)
        Q_EMIT placeClicked(model::toQString(gravest->file()), gravest->begin().line);
}

void ExplorerView::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeCompanion();
}

void ExplorerView::arrangeCompanion()
{
    // Too narrow for a chart and a line of code side by side, as in a lesson.
    const int room = width() - (m_showsSideBar ? m_sideBar->sizeHint().width() : 0);
    m_splitter->setOrientation(room < 42 * fontMetrics().height() ? Qt::Vertical : Qt::Horizontal);
}

CaseControls& ExplorerView::caseControls() const
{
    return m_sideBar->caseControls();
}

void ExplorerView::refreshTabs()
{
    const QSignalBlocker blocker(m_tabs);
    const QString wanted = model::toQString(m_explorer.session().view);
    for (int index = 0; index < m_tabs->count(); ++index) {
        const auto* tab = static_cast<ExplorerTab*>(m_views->widget(index));
        if (m_tabs->isTabVisible(index) != tab->applies())
            m_tabs->setTabVisible(index, tab->applies());
        if (tab->applies() && tab->objectName() == wanted)
            m_tabs->setCurrentIndex(index);
    }
    m_views->setCurrentIndex(m_tabs->currentIndex());
}

} // namespace opwright::views

#include "moc_explorer_view.cpp"
