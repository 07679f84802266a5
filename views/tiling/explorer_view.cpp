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
#include <QTabWidget>

namespace opwright::views {

ExplorerView::ExplorerView(model::Explorer& explorer, model::Activity& activity)
    : m_explorer(explorer)
    , m_advice(explorer, activity)
    , m_sideBar(new SideBar(explorer))
    , m_tabs(new QTabWidget)
{
    auto* headline = new Headline(explorer);
    auto* results = new QVBoxLayout;
    results->setSpacing(2);
    results->addWidget(headline);
    results->addWidget(m_tabs, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 6, 6, 4);
    layout->setSpacing(4);
    layout->addWidget(m_sideBar);
    layout->addLayout(results, 1);

    m_tabs->setObjectName(QStringLiteral("explorerTabs"));
    m_tabs->setAccessibleName(tr("Views"));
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

    connect(headline, &Headline::hazardClicked, this,
            [this] { m_explorer.setView(QStringLiteral("advice")); });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this] { m_explorer.setView(currentTab().objectName()); });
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

CaseControls& ExplorerView::caseControls() const
{
    return m_sideBar->caseControls();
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
