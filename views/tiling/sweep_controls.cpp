#include "views/tiling/sweep_controls.h"

#include "core/text.h"
#include "model/common/strings.h"
#include "views/tiling/case_controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace opwright::views {

SweepControls::SweepControls(model::Explorer& explorer)
    : m_explorer(explorer)
    , m_axis(new AxisEditor(QStringLiteral("sweep")))
    , m_position(new QSlider(Qt::Horizontal))
    , m_linesBy(makeSideBox(QStringLiteral("linesBy"), tr("What each line stands for")))
    , m_lineValues(new ValueEdit(QStringLiteral("lineValues"),
                                 tr("The lines to draw, parted by commas"),
                                 [this](const std::string& text) { return editLineValues(text); }))
{
    m_position->setObjectName(QStringLiteral("position"));
    m_position->setAccessibleName(tr("The current case's place in the sweep"));
    m_position->setToolTip(tr("Moves the current case along the sweep"));
    // In the order of `Lines::By`.
    m_linesBy->addItems({tr("Just this case"), tr("Per dtype"), tr("Per UB size"), tr("Per SoC")});

    QFormLayout* form = makeSideForm(this);
    form->addRow(tr("Along"), m_axis->knobBox());
    form->addRow(m_position);
    form->addRow(m_axis);
    form->addRow(tr("Lines"), m_linesBy);
    form->addRow(QString(), m_lineValues);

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
        static_cast<void>(setLines({static_cast<tiling::Lines::By>(row), {}}));
    });
    connect(m_axis, &AxisEditor::problemChanged, this, &SweepControls::problemChanged);
    connect(m_lineValues, &ValueEdit::problemChanged, this, &SweepControls::problemChanged);
    connect(&explorer, &model::Explorer::sessionChanged, this, &SweepControls::refresh);
    refresh();
}

Result<> SweepControls::setLines(const tiling::Lines& lines)
{
    return tiling::resolveLines(m_explorer.description(), m_explorer.request(), lines)
        .map([&](const auto&) {
            tiling::ChartSettings chart = m_explorer.session().chart;
            chart.lines = lines;
            m_explorer.setChart(std::move(chart));
        });
}

Result<> SweepControls::editLineValues(const std::string& text)
{
    const std::string kind = tiling::linesText({m_explorer.session().chart.lines.by, {}});
    return tiling::parseLines(kind + '=' + text).and_then([this](const tiling::Lines& lines) {
        return setLines(lines);
    });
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
    m_lineValues->setEnabled(chart.lines.by != tiling::Lines::By::Nothing);
    m_lineValues->setPlaceholderText(
        QStringList{{}, tr("all, or int8, float16"), tr("as 64K, 128K"), tr("as ascend910b")}[by]);
    m_lineValues->showValue(model::toQString(joined(chart.lines.values, ", ")));
}

} // namespace opwright::views

#include "moc_sweep_controls.cpp"
