#include "views/tiling/cross/tile_picture.h"

#include "views/common/picture.h"

#include <QMouseEvent>

namespace opwright::views {

TilePicture::TilePicture(const QString& name, const QString& description, model::CrossModel& cross)
    : m_cross(cross)
{
    setObjectName(name);
    setAccessibleName(description);
    setMinimumSize(160, 140);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&cross, &model::CrossModel::changed, this, qOverload<>(&QWidget::update));
    connect(&cross, &model::CrossModel::litTileChanged, this, qOverload<>(&QWidget::update));
}

void TilePicture::paintTitle(QPainter& painter, const QString& title) const
{
    drawFittedLabel(painter, QRectF(4, 0, width() - 8, lineHeight()), Qt::AlignLeft, title,
                    palette().text().color(), scaledFont(font(), 0.9, true));
}

QColor TilePicture::coreColour(std::int64_t core) const
{
    return blend(seriesColour(0, palette()), palette().base().color(), core % 2 == 0 ? 0.7 : 0.48);
}

void TilePicture::paintTail(QPainter& painter, const QRectF& box) const
{
    const QColor colour = seriesColour(1, palette());
    painter.fillRect(box, colour);
    paintHatching(painter, box, colour.darker(220));
}

void TilePicture::paintLit(QPainter& painter, QRectF box) const
{
    box.setSize(box.size().expandedTo({2, 2}));
    painter.setPen(QPen(palette().text().color(), 1.5));
    painter.setBrush(QColor(255, 240, 80, 200));
    painter.drawRect(box);
}

void TilePicture::paintEvent(QPaintEvent* /*event*/)
{
    if (m_cross.shown() == nullptr)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.9));
    paintTiles(painter, *m_cross.shown());
}

void TilePicture::mouseMoveEvent(QMouseEvent* event)
{
    if (m_cross.shown() == nullptr)
        return;
    if (const std::optional<std::int64_t> index = tileAt(event->position(), *m_cross.shown()))
        m_cross.setLitTile(*index);
}

void TilePicture::keyPressEvent(QKeyEvent* event)
{
    const Tiling* plan = m_cross.shown();
    if (plan == nullptr) {
        event->ignore();
        return;
    }
    const std::int64_t core = coreOfTile(*plan, litTile());
    switch (event->key()) {
    case Qt::Key_Left: m_cross.setLitTile(litTile() - 1); break;
    case Qt::Key_Right: m_cross.setLitTile(litTile() + 1); break;
    case Qt::Key_Up: m_cross.setLitTile(tilesOfCore(*plan, core - 1).first); break;
    case Qt::Key_Down: m_cross.setLitTile(tilesOfCore(*plan, core + 1).first); break;
    case Qt::Key_Home: m_cross.setLitTile(0); break;
    case Qt::Key_End: m_cross.setLitTile(plan->tiles - 1); break;
    default: event->ignore();
    }
}

} // namespace opwright::views
