#pragma once

#include <QTreeView>

namespace opwright::views {

/// A table of the Layout page. A row for which `warningRole` is true or has text gets a warning
/// sign in the wide column, and one for which `mutedRole` is true is greyed.
class MarkedTable : public QTreeView
{
public:
    struct Marks
    {
        int wideColumn = 0;
        int warningRole = -1;
        int mutedRole = -1;
    };

    MarkedTable(QAbstractItemModel& model, Marks marks, const QString& name,
                QWidget* parent = nullptr);
};

} // namespace opwright::views
