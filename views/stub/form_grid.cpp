#include "views/stub/form_grid.h"

#include <QGridLayout>
#include <QLabel>

namespace opwright::views {

void addField(QGridLayout& grid, QWidget& field, const char* objectName, const QString& label,
              FieldCell cell)
{
    auto* caption = new QLabel(label);
    caption->setBuddy(&field);
    field.setObjectName(objectName);
    grid.addWidget(caption, cell.row, cell.column);
    grid.addWidget(&field, cell.row, cell.column + 1, 1, cell.span);
}

} // namespace opwright::views
