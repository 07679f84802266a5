#include "views/tiling/charts/map_tab.h"

#include "model/common/strings.h"
#include "views/tiling/side_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace opwright::views {

MapTab::MapTab(model::Explorer& explorer)
    : ExplorerTab("map", tr("Map"))
    , m_explorer(explorer)
    , m_x(makeEditor(QStringLiteral("mapX"), &tiling::MapSettings::x))
    , m_y(makeEditor(QStringLiteral("mapY"), &tiling::MapSettings::y))
    , m_measure(makeSideBox(QStringLiteral("mapMeasure"), tr("Measure")))
    , m_logColours(new QCheckBox(tr("Log colours")))
    , m_map(new HeatMap(explorer))
{
    useBaseBackground(*m_map);
    auto* bar = new QGridLayout;
    bar->setContentsMargins(8, 4, 8, 2);
    bar->setHorizontalSpacing(8);
    bar->setVerticalSpacing(3);
    int row = 0;
    for (AxisEditor* editor : {m_x, m_y}) {
        bar->addWidget(new QLabel(editor == m_x ? QStringLiteral("x") : QStringLiteral("y")), row,
                       0);
        editor->knobBox()->setMinimumContentsLength(3);
        bar->addWidget(editor->chooser(), row, 1);
        bar->addWidget(editor, row++, 2);
    }
    m_measure->setMinimumContentsLength(3);
    bar->addWidget(m_measure, row, 1);
    bar->addWidget(m_logColours, row, 2);
    bar->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(bar);
    layout->addWidget(m_map, 1);

    connect(m_measure, &QComboBox::activated, this, [this] {
        change([&](auto& map) { map.measure = m_measure->currentData().toString().toStdString(); });
    });
    connect(m_logColours, &QCheckBox::clicked, this,
            [this](bool checked) { change([&](auto& map) { map.logColours = checked; }); });
    connect(&explorer, &model::Explorer::sessionChanged, this, &MapTab::refresh);
    refresh();
}

AxisEditor* MapTab::makeEditor(const QString& name, Side side)
{
    auto* editor = new AxisEditor(name);
    connect(editor, &AxisEditor::rangeEdited, this, [this, side](const tiling::Axis& axis) {
        change([&](tiling::MapSettings& map) { map.*side = axis; });
    });
    connect(editor, &AxisEditor::knobChosen, this,
            [this, side](tiling::Knob knob) { m_explorer.mapAlong(side, knob); });
    connect(editor, &AxisEditor::problemChanged, this, &MapTab::problemChanged);
    return editor;
}

void MapTab::change(const std::function<void(tiling::MapSettings&)>& edit)
{
    tiling::MapSettings map = m_explorer.session().map;
    edit(map);
    m_explorer.setMap(std::move(map));
}

void MapTab::refresh()
{
    const tiling::MapSettings& map = m_explorer.session().map;
    m_x->showAxis(m_explorer.request(), map.x);
    m_y->showAxis(m_explorer.request(), map.y);
    m_logColours->setChecked(map.logColours);
    m_measure->clear();
    for (const tiling::Measure& measure : m_explorer.description().measures)
        m_measure->addItem(model::toQString(measure.label), model::toQString(measure.key));
    m_measure->setCurrentIndex(m_measure->findData(model::toQString(map.measure)));
}

} // namespace opwright::views

#include "moc_map_tab.cpp"
