#pragma once

#include "core/diagnostic.h"

#include <QColor>
#include <QFont>
#include <QIcon>
#include <QPalette>

namespace opwright::views {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Widgets follow through `QEvent::PaletteChange`, so take colours when painting, not earlier.
void applyTheme(Theme theme);
bool isDark(const QPalette& palette);

/// The fixed-width font, in the size of the interface's.
QFont codeFont();

inline constexpr int seriesColourCount = 8;
/// Colours that colour-blind readers can tell apart, repeating after `seriesColourCount`.
QColor seriesColour(int index, const QPalette& palette);
QColor severityColour(Severity severity, const QPalette& palette);
QColor successColour(const QPalette& palette);
/// For text of second rank.
QColor mutedColour(const QPalette& palette);
/// `share` of `colour` over `background`.
QColor blend(const QColor& colour, const QColor& background, double share);

/// `resources/icons/NAME.svg`, its `currentColor` following the palette.
QIcon icon(const QString& name);
/// Each severity has its own shape as well as its colour.
QIcon severityIcon(Severity severity);

} // namespace opwright::views
