#pragma once

#include "model/tiling/explorer.h"
#include "views/tiling/value_edit.h"

class QComboBox;
class QFormLayout;
class QSlider;

namespace opwright::views {

/// The current case: shape, attributes, dtype and chip, made from the function's description.
class CaseControls : public QWidget
{
    Q_OBJECT

public:
    explicit CaseControls(model::Explorer& explorer);

    /// Asks for a platform ini and makes its chip the current one.
    void askForPlatform();

Q_SIGNALS:
    void problemChanged(const QString& problem);

private:
    ValueEdit* makeField(const QString& name, const QString& description, ValueEdit::Apply apply);
    QSlider* makeSlider(tiling::Knob knob, std::int64_t unit, int most);
    void chooseSoc(int row);
    void refresh();
    void refreshAttributes();
    void refreshChip();

    model::Explorer& m_explorer;
    QFormLayout* m_form;
    ValueEdit* m_shape;
    std::vector<ValueEdit*> m_attributes;
    /// The name and type of each attribute that has a field.
    QStringList m_attributeKinds;
    QComboBox* m_dtype;
    QComboBox* m_soc;
    ValueEdit* m_ub;
    QSlider* m_ubSlider;
    ValueEdit* m_cores;
    QSlider* m_coreSlider;
};

} // namespace opwright::views
