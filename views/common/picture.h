#pragma once

#include <QSize>

#include <functional>
#include <string>

class QColor;
class QPainter;
class QRectF;

namespace opwright::views {

using Drawing = std::function<void(QPainter&)>;

/// The bytes of a picture file of `size`, as `draw` paints it.
std::string svgPicture(QSize size, const Drawing& draw);
/// With two pixels to each unit of `size`, so that it stays sharp in slides.
std::string pngPicture(QSize size, const Drawing& draw);

/// Diagonal lines, a mark that needs no colour to be seen.
void paintHatching(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace opwright::views
