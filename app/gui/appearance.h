#pragma once

#include <QString>

namespace opwright::gui {

// Each takes its value as `model::Preferences` holds it.

/// These two also work while windows are open.
void applyTheme(const QString& theme);
void applyFontSize(int points);
/// Replaces the translations, for the windows that are made from now on.
void applyLanguage(const QString& language);

} // namespace opwright::gui
