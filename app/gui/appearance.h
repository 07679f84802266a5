#pragma once

#include <QString>

namespace opwright::gui {

// Each takes its value as `model::Preferences` holds it.

/// These two also work while windows are open.
void applyTheme(const QString& theme);
void applyFontSize(int points);
/// Installs the translations. Call it before any window is made.
void applyLanguage(const QString& language);

} // namespace opwright::gui
