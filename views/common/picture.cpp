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
    drawOn(svg, draw);
    return buffer.data().toStdString();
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

} // namespace opwright::views
