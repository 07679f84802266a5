#pragma once

#include <QString>

class QComboBox;
class QFormLayout;
class QWidget;

namespace opwright::views {

/// A form with tight rows, as the explorer's side bar has them.
QFormLayout* makeSideForm(QWidget* parent);
/// A box that does not widen the side bar to its longest entry.
QComboBox* makeSideBox(const QString& name, const QString& description);

} // namespace opwright::views
