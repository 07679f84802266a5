#pragma once

#include "tiling/sweep/spec.h"
#include "views/tiling/value_edit.h"

#include <array>

class QComboBox;
class QToolButton;

namespace opwright::views {

/// The start, end and step of a swept range, with a box for choosing its knob.
class AxisEditor : public QWidget
{
    Q_OBJECT

public:
    /// Its fields are named `name` and Knob, Tie, From, To or Step.
    explicit AxisEditor(const QString& name);

    /// The knob box and the button that ties axes, for the owner to place where it likes.
    QWidget* chooser() const { return m_chooser; }
    QComboBox* knobBox() const { return m_knobBox; }
    void showAxis(const tiling::Request& request, const tiling::Axis& axis);

Q_SIGNALS:
    void knobChosen(opwright::tiling::Knob knob);
    void rangeEdited(const opwright::tiling::Axis& axis);
    void problemChanged(const QString& problem);

private:
    bool isChosen(const tiling::Knob& knob) const;
    void fillTieMenu();
    /// From all three fields, so that the start may pass the end on the way to a new range.
    Result<> applyRange();
    ValueEdit* makeField(const QString& name, const QString& description, int digits);

    tiling::Axis m_axis;
    std::vector<tiling::Knob> m_knobs;
    QComboBox* m_knobBox;
    QToolButton* m_tie;
    QWidget* m_chooser;
    std::array<ValueEdit*, 3> m_fields{};
};

/// As in "Axis 2 (8×3×N)".
QString knobTitle(const tiling::Request& request, tiling::Knob knob);

} // namespace opwright::views
