#pragma once

#include <QString>

#include <functional>

class QAbstractItemModel;
class QAbstractItemView;
class QAction;
class QLabel;
class QLineEdit;
class QModelIndex;
class QTabWidget;
class QTableView;
class QToolButton;
class QWidget;

// Small controls that several pages use, set up alike.
namespace opwright::views {

/// A label for sentences that hold users' text. It wraps, and never widens its pane.
QLabel* makeTextLabel(const char* objectName);
/// A field that filters a list. `hint` is also its accessible name.
QLineEdit* makeFilterField(const char* objectName, const QString& hint);
/// A button that shows the text of `action` and follows its state.
QToolButton* makeActionButton(const char* objectName, QAction* action);

/// A table of dtypes and formats, which marks the cells that have `model::raggedRole`.
QTableView* makePortsTable(const char* objectName, QAbstractItemModel& ports);

/// Calls `choose` when an item is clicked, or activated from the keyboard.
void whenChosen(QAbstractItemView& view, const std::function<void(const QModelIndex&)>& choose);
/// Names the tab that holds `page` after a file.
void showFileInTab(QTabWidget& tabs, QWidget& page, const QString& title, const QString& path);

} // namespace opwright::views
