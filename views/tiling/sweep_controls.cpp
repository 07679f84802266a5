#include "views/tiling/sweep_controls.h"

#include "core/text.h"
#include "model/common/strings.h"
#include "views/tiling/side_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace opwright::views {

SweepControls::SweepControls(model::Explorer& explorer)
    : m_explorer(explorer)
    , m_form(makeSideForm(this))
    , m_axis(new AxisEditor(QStringLiteral("sweep")))
    , m_position(new QSlider(Qt::Horizontal))
    , m_linesBy(makeSideBox(QStringLiteral("linesBy"), tr("What each line stands for")))
    , m_lineValues(new ValueEdit(QStringLiteral("lineValues"),
                                 tr("The lines to draw, separated by commas"),
                                 [this](const std::string& text) { return editLineValues(text); }))
{
    m_position->setObjectName(QStringLiteral("position"));
    m_position->setAccessibleName(tr("The current case's place in the sweep"));
    m_position->setToolTip(tr("Moves the current case along the sweep"));
    // In the order of `Lines::By`.
    m_linesBy->addItems({tr("Just this case"), tr("Per dtype"), tr("Per UB size"), tr("Per SoC")});

    m_form->addRow(tr("Along"), m_axis->chooser());
    m_form->addRow(m_position);
    m_form->addRow(m_axis);
    m_form->addRow(tr("Lines"), m_linesBy);
    m_form->addRow(QString(), m_lineValues);

    connect(m_axis, &AxisEditor::knobChosen, &explorer, &model::Explorer::chartAlong);
    connect(m_axis, &AxisEditor::rangeEdited, this, [this](const tiling::Axis& axis) {
        tiling::ChartSettings chart = m_explorer.session().chart;
        chart.axis = axis;
        m_explorer.setChart(std::move(chart));
    });
    connect(m_position, &QSlider::valueChanged, this, [this](int index) {
        const tiling::Axis axis = m_explorer.session().chart.axis;
        m_explorer.turn(axis.knob, axis.at(index));
    });
    connect(m_linesBy, &QComboBox::activated, this, [this](int row) {
        static_cast<void>(m_explorer.setLines({static_cast<tiling::Lines::By>(row), {}}));
        m_lineValues->revert();
    });
    connect(m_axis, &AxisEditor::problemChanged, this, &SweepControls::problemChanged);
    connect(m_lineValues, &ValueEdit::problemChanged, this, &SweepControls::problemChanged);
    connect(&explorer, &model::Explorer::sessionChanged, this, &SweepControls::refresh);
    refresh();
}

Result<> SweepControls::editLineValues(const std::string& text)
{
    return m_explorer.setLines({m_explorer.session().chart.lines.by, tiling::lineValuesIn(text)});
}

void SweepControls::refresh()
{
    const tiling::ChartSettings& chart = m_explorer.session().chart;
    m_axis->showAxis(m_explorer.request(), chart.axis);

    const QSignalBlocker blocker(m_position);
    const auto last = static_cast<int>(std::min(chart.axis.count() - 1, tiling::maxSweepCases));
    const auto value =
        static_cast<double>(tiling::knobValue(m_explorer.request(), chart.axis.knob));
    m_position->setRange(0, last);
    m_position->setPageStep(std::max(last / 32, 1));
    m_position->setValue(static_cast<int>(std::min<std::int64_t>(chart.axis.nearest(value), last)));

    const auto by = static_cast<int>(chart.lines.by);
    m_linesBy->setCurrentIndex(by);
    m_form->setRowVisible(m_lineValues, chart.lines.by != tiling::Lines::By::Nothing);
    constexpr std::array examples{"", "int8, float16", "64K, 128K", "ascend910b"};
    m_lineValues->setPlaceholderText(tr("e.g. %1").arg(QLatin1StringView(examples[by])));
    m_lineValues->showValue(model::toQString(joined(chart.lines.values, ", ")));
}

} // namespace opwright::views

#include "moc_sweep_controls.cpp"
