#pragma once

#include "model/common/workspace.h"

#include <QMessageBox>

namespace opwright::test {

/// Runs the event loop until typing has settled and no job is busy. False if that never comes.
[[nodiscard]] bool settle(model::Workspace& workspace);
/// Shows a widget at a page's usual size, with the keyboard focus.
[[nodiscard]] bool showActive(QWidget& widget);

/// The object below `parent` that has this name; null if it is of another type.
template <class T = QWidget>
T* part(const QObject& parent, const char* name)
{
    return dynamic_cast<T*>(parent.findChild<QObject*>(QString::fromUtf8(name)));
}

/// Replaces the text of a field, with the keyboard.
void retype(QWidget* field, const QString& text);
void dropFile(QWidget& target, const std::string& path);

/// Call these before the action that opens the dialog.
void answerFileDialog(const std::string& path);
void answerInput(const QString& text);
void answerMessageBox(QMessageBox::StandardButton button, QString* textShown = nullptr);

} // namespace opwright::test
