#pragma once

#include "core/result.h"

#include <QString>

#include <string_view>

class QWidget;

namespace opwright::views {

void showError(QWidget* parent, const Error& error);
/// Shows the error of `outcome`, if it has one.
template <class T>
void showAnyError(QWidget* parent, const Result<T>& outcome)
{
    if (!outcome)
        showError(parent, outcome.error());
}

/// Each gives "" if the user cancels, and starts in the folder that was last chosen.
QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);
/// `suggestion` is a file name or a whole path. A name typed without a suffix gets its suffix.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QString& filter);

/// Asks where, replaces the file atomically, and shows the error if that fails.
/// Gives the path that was written, or "".
QString saveWithDialog(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, std::string_view bytes);

} // namespace opwright::views
