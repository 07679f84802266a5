#include "views/tiling/axis_editor.h"

#include "model/common/strings.h"
#include "tiling/case_text.h"
#include "views/tiling/side_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace opwright::views {

namespace {

/// As in "8×3×N", or "UB size".
QString shortKnobTitle(const tiling::Request& request, tiling::Knob knob)
{
    if (knob.kind != tiling::Knob::Kind::Extent)
        return model::toQString(tiling::knobLabel(knob));
    return model::toQString(tiling::shapePatternText(request, {&knob, 1})).replace(u'x', u'×');
}

} // namespace

QString knobTitle(const tiling::Request& request, tiling::Knob knob)
{
    if (knob.kind != tiling::Knob::Kind::Extent)
        return shortKnobTitle(request, knob);
    return QStringLiteral("%1 (%2)").arg(model::toQString(tiling::knobLabel(knob)),
                                         shortKnobTitle(request, knob));
}

AxisEditor::AxisEditor(const QString& name)
    : m_knobBox(makeSideBox(name + QStringLiteral("Knob"), tr("What to sweep")))
{
    m_knobBox->setParent(this);
    connect(m_knobBox, &QComboBox::activated, this, [this](int row) {
        if (const tiling::Knob knob = m_knobs[static_cast<std::size_t>(row)]; knob != m_axis.knob)
            Q_EMIT knobChosen(knob);
    });
    m_fields = {makeField(name + QStringLiteral("From"), tr("First value"), 4),
                makeField(name + QStringLiteral("To"), tr("Last value"), 5),
                makeField(name + QStringLiteral("Step"), tr("Step"), 3)};

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(m_fields[0], 4);
    row->addWidget(new QLabel(QStringLiteral("–")));
    row->addWidget(m_fields[1], 5);
    row->addSpacing(3);
    row->addWidget(new QLabel(m_fields[2]->accessibleName()));
    row->addWidget(m_fields[2], 3);
}

void AxisEditor::showAxis(const tiling::Request& request, const tiling::Axis& axis)
{
    m_axis = axis;
    m_knobs = tiling::allKnobsOf(request);
    if (std::ranges::count(m_knobs, axis.knob) == 0)
        m_knobs.push_back(axis.knob);
    m_knobBox->clear();
    for (const tiling::Knob knob : m_knobs) {
        m_knobBox->addItem(shortKnobTitle(request, knob));
        if (knob == axis.knob)
            m_knobBox->setCurrentIndex(m_knobBox->count() - 1);
    }
    const std::array values{axis.from, axis.to, axis.step};
    for (std::size_t index = 0; index < values.size(); ++index)
        m_fields[index]->showValue(model::toQString(sizeText(values[index])));
}

Result<> AxisEditor::applyRange()
{
    std::array<std::int64_t, 3> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Result<std::int64_t> value = tiling::parseKnobValue(m_axis.knob, m_fields[index]->text().toStdString());
        if (!value)
            return Failure(value.error());
        values[index] = *value;
    }
    const tiling::Axis axis{m_axis.knob, values[0], values[1], values[2]};
    return tiling::checkAxis(axis).map([&] { Q_EMIT rangeEdited(axis); });
}

ValueEdit* AxisEditor::makeField(const QString& name, const QString& description, int digits)
{
    auto* field =
        new ValueEdit(name, description, [this](const std::string&) { return applyRange(); });
    field->setDigits(digits);
    connect(field, &ValueEdit::problemChanged, this, &AxisEditor::problemChanged);
    return field;
}

} // namespace opwright::views

#include "moc_axis_editor.cpp"
