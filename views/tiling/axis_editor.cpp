#include "views/tiling/axis_editor.h"

#include "model/common/strings.h"
#include "tiling/case_text.h"
#include "views/tiling/side_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace opwright::views {

namespace {

/// As in "8×3×N", or "UB size".
QString shortKnobTitle(const tiling::Request& request, tiling::Knob knob)
{
    if (knob.kind == tiling::Knob::Kind::InputExtent)
        return AxisEditor::tr("Input %1, axis %2").arg(knob.input).arg(knob.axis);
    if (knob.kind != tiling::Knob::Kind::Extent)
        return model::toQString(tiling::knobLabel(knob));
    return model::toQString(tiling::shapePatternText(request, {&knob, 1})).replace(u'x', u'×');
}

} // namespace

QString knobTitle(const tiling::Request& request, tiling::Knob knob)
{
    if (knob.kind != tiling::Knob::Kind::Extent)
        return model::toQString(tiling::knobLabel(knob));
    return QStringLiteral("%1 (%2)").arg(model::toQString(tiling::knobLabel(knob)),
                                         shortKnobTitle(request, knob));
}

AxisEditor::AxisEditor(const QString& name)
    : m_knobBox(makeSideBox(name + QStringLiteral("Knob"), tr("What to sweep")))
    , m_tie(new QToolButton)
    , m_chooser(new QWidget(this))
{
    m_tie->setObjectName(name + QStringLiteral("Tie"));
    m_tie->setText(QStringLiteral("="));
    m_tie->setAccessibleName(tr("Tied axes"));
    m_tie->setToolTip(tr("Tie other axes to this one, so that they have the same size"));
    m_tie->setPopupMode(QToolButton::InstantPopup);
    m_tie->setMenu(new QMenu(m_tie));
    connect(m_tie->menu(), &QMenu::aboutToShow, this, &AxisEditor::fillTieMenu);
    auto* choice = new QHBoxLayout(m_chooser);
    choice->setContentsMargins({});
    choice->setSpacing(3);
    choice->addWidget(m_knobBox, 1);
    choice->addWidget(m_tie);
    connect(m_knobBox, &QComboBox::activated, this, [this](int row) {
        if (const tiling::Knob knob = m_knobs[static_cast<std::size_t>(row)]; !isChosen(knob))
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
    if (std::ranges::none_of(m_knobs, [this](const tiling::Knob& knob) { return isChosen(knob); }))
        m_knobs.push_back(tiling::partsOf(axis.knob).front());
    m_knobBox->clear();
    for (const tiling::Knob& knob : m_knobs) {
        m_knobBox->addItem(shortKnobTitle(request, isChosen(knob) ? axis.knob : knob));
        if (isChosen(knob))
            m_knobBox->setCurrentIndex(m_knobBox->count() - 1);
    }
    m_tie->setEnabled(axis.knob.isExtent()
                      && std::ranges::count_if(m_knobs, &tiling::Knob::isExtent) > 1);
    m_tie->setText(axis.knob.tieCount == 0 ? QStringLiteral("=")
                                           : QStringLiteral("=%1").arg(axis.knob.tieCount));
    const std::array values{axis.from, axis.to, axis.step};
    for (std::size_t index = 0; index < values.size(); ++index)
        m_fields[index]->showValue(
            model::toQString(tiling::rangeNumberText(axis.knob, values[index])));
}

bool AxisEditor::isChosen(const tiling::Knob& knob) const
{
    return knob == tiling::partsOf(m_axis.knob).front();
}

void AxisEditor::fillTieMenu()
{
    m_tie->menu()->clear();
    const std::vector<tiling::Knob> parts = tiling::partsOf(m_axis.knob);
    for (const tiling::Knob& other : m_knobs) {
        if (!other.isExtent() || tiling::overlap(other, parts.front()))
            continue;
        const Result<tiling::Knob> tied = tiling::withTie(m_axis.knob, other);
        QAction* action = m_tie->menu()->addAction(
            model::toQString(tiling::knobLabel(other)), this,
            [this, tied] { Q_EMIT rangeEdited({*tied, m_axis.from, m_axis.to, m_axis.step}); });
        action->setEnabled(tied.has_value());
        action->setCheckable(true);
        action->setChecked(std::ranges::count(parts, other) > 0);
    }
}

Result<> AxisEditor::applyRange()
{
    std::array<std::string, 3> texts;
    std::ranges::transform(m_fields, texts.begin(),
                           [](const ValueEdit* field) { return field->text().toStdString(); });
    const std::array<std::string_view, 3> numbers{texts[0], texts[1], texts[2]};
    return tiling::parseRange(m_axis.knob, numbers).map([this](const tiling::Axis& axis) {
        Q_EMIT rangeEdited(axis);
    });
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
