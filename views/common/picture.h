#pragma once

#include <QSize>

#include <functional>
#include <string>

class QPainter;

namespace opwright::views {

using Drawing = std::function<void(QPainter&)>;

/// The bytes of a picture file of `size`, as `draw` paints it.
std::string svgPicture(QSize size, const Drawing& draw);
/// With two pixels to each unit of `size`, so that it stays sharp in slides.
std::string pngPicture(QSize size, const Drawing& draw);

} // namespace opwright::views
