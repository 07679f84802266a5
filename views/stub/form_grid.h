#pragma once

#include <QString>

class QGridLayout;
class QWidget;

namespace opwright::views {

struct FieldCell
{
    int row = 0;
    /// Of the label.
    int column = 0;
    /// The columns that the field takes after it.
    int span = 1;
};

/// Puts a field and its label into `grid`.
void addField(QGridLayout& grid, QWidget& field, const char* objectName, const QString& label,
              FieldCell cell);

} // namespace opwright::views
