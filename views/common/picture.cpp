#include "views/common/picture.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace opwright::views {
namespace {

void drawOn(QPaintDevice& device, const Drawing& draw)
{
    QPainter painter(&device);
    draw(painter);
}

} // namespace

std::string svgPicture(QSize size, const Drawing& draw)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(QImage(1, 1, QImage::Format_RGB32).logicalDpiX());
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(QStringLiteral("Opwright"));
    svg.setDescription({});
    drawOn(svg, draw);
    // Qt's name for the default font is none that CSS knows.
    return buffer.buffer()
        .replace(R"(font-family="Sans Serif")", R"(font-family="sans-serif")")
        .toStdString();
}

std::string pngPicture(QSize size, const Drawing& draw)
{
    constexpr int scale = 2;
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::transparent);
    drawOn(image, draw);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

void paintHatching(QPainter& painter, const QRectF& box, const QColor& colour)
{
    // Cut to the box by hand, since pattern brushes and clipping do not survive export as SVG.
    // Each line is where x + y is a multiple of the pitch, so neighbouring boxes join up.
    constexpr double pitch = 7;
    QList<QLineF> lines;
    const auto last = static_cast<int>((box.right() + box.bottom()) / pitch);
    for (auto index = static_cast<int>((box.left() + box.top()) / pitch) + 1; index <= last;
         ++index) {
        const double sum = index * pitch;
        const double from = std::max(box.left(), sum - box.bottom());
        const double to = std::min(box.right(), sum - box.top());
        lines.append({from, sum - from, to, sum - to});
    }
    painter.setPen(QPen(colour, 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

} // namespace opwright::views
