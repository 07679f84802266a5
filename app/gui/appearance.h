#pragma once

#include "model/project/preferences.h"

namespace opwright::gui {

/// Gives the application the theme and text size of `preferences`, also while windows are open.
void applyAppearance(const model::Preferences& preferences);
/// Installs the translations for `language`. Call it before any window is made.
void applyLanguage(const QString& language);

} // namespace opwright::gui
