#pragma once

#include "core/result.h"

#include <QString>

namespace opwright::gui {

class MainWindow;

/// Waits until the window's background work is done, then saves its picture as a PNG file.
Result<> saveScreenshot(MainWindow& window, const QString& path);

} // namespace opwright::gui
