#include "views/tiling/charts/sweep_tab.h"

#include "model/common/strings.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace opwright::views {

SweepTab::SweepTab(model::Explorer& explorer)
    : ExplorerTab("sweep", tr("Sweep"))
    , m_explorer(explorer)
    , m_chart(new SweepChart(explorer))
{
    auto* measures = new QPushButton(tr("Measures"));
    measures->setObjectName(QStringLiteral("measures"));
    auto* menu = new QMenu(measures);
    measures->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMeasureMenu(*menu); });

    auto* hint = new QLabel(tr("Drag to zoom"));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* reset = new QPushButton(tr("Reset zoom"));
    reset->setObjectName(QStringLiteral("resetZoom"));
    reset->hide();
    connect(reset, &QPushButton::clicked, m_chart, &SweepChart::resetZoom);
    connect(m_chart, &SweepChart::zoomChanged, reset, &QWidget::setVisible);
    connect(m_chart, &SweepChart::zoomChanged, this,
            [hint, text = hint->text()](bool zoomed) { hint->setText(zoomed ? QString() : text); });

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 8, 4);
    bar->setSpacing(10);
    bar->addWidget(measures);
    bar->addWidget(makeSwitch(QStringLiteral("logX"), tr("Log x"), &tiling::ChartSettings::logX));
    bar->addWidget(makeSwitch(QStringLiteral("logY"), tr("Log y"), &tiling::ChartSettings::logY));
    bar->addWidget(hint, 1);
    bar->addWidget(reset);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_chart, 1);
}

void SweepTab::setInSight(bool inSight)
{
    m_explorer.chart().setActive(inSight);
    m_explorer.ghost().setActive(inSight);
}

QCheckBox* SweepTab::makeSwitch(const QString& name, const QString& text,
                                bool tiling::ChartSettings::* setting)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, [this, setting](bool checked) {
        tiling::ChartSettings chart = m_explorer.session().chart;
        chart.*setting = checked;
        m_explorer.setChart(std::move(chart));
    });
    connect(&m_explorer, &model::Explorer::sessionChanged, box,
            [this, box, setting] { box->setChecked(m_explorer.session().chart.*setting); });
    return box;
}

void SweepTab::fillMeasureMenu(QMenu& menu)
{
    menu.clear();
    const std::vector<std::string>& charted = m_explorer.session().chart.measures;
    for (const tiling::Measure& measure : m_explorer.description().measures) {
        QAction* action =
            menu.addAction(model::toQString(measure.label), this,
                           [this, key = measure.key] { m_explorer.toggleMeasure(key); });
        action->setCheckable(true);
        action->setChecked(std::ranges::find(charted, measure.key) != charted.end());
    }
}

} // namespace opwright::views
