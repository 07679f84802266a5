#pragma once

#include "model/tiling/explorer.h"
#include "views/tiling/axis_editor.h"

class QFormLayout;
class QSlider;

namespace opwright::views {

/// What the charts sweep, and a slider that moves the current case along it.
class SweepControls : public QWidget
{
    Q_OBJECT

public:
    explicit SweepControls(model::Explorer& explorer);

Q_SIGNALS:
    void problemChanged(const QString& problem);

private:
    Result<> editLineValues(const std::string& text);
    void refresh();

    model::Explorer& m_explorer;
    QFormLayout* m_form;
    AxisEditor* m_axis;
    QSlider* m_position;
    QComboBox* m_linesBy;
    ValueEdit* m_lineValues;
};

} // namespace opwright::views
