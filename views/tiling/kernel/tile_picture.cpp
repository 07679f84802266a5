#include "views/tiling/kernel/tile_picture.h"

#include "views/common/picture.h"

#include <QMouseEvent>

namespace opwright::views {

TilePicture::TilePicture(const QString& name, const QString& description, model::TilesModel& model)
    : m_model(model)
{
    setObjectName(name);
    setAccessibleName(description);
    setMinimumSize(160, 140);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&model, &model::TilesModel::changed, this, qOverload<>(&QWidget::update));
    connect(&model, &model::TilesModel::litTileChanged, this, qOverload<>(&QWidget::update));
}

void TilePicture::paintTitle(QPainter& painter, const QString& title) const
{
    drawFittedLabel(painter, QRectF(4, 0, width() - 8, lineHeight()), Qt::AlignLeft, title,
                    palette().text().color(), scaledFont(font(), 0.9, true));
}

QColor TilePicture::coreColour(std::uint32_t core) const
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
    if (m_model.shown() == nullptr)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.9));
    paintTiles(painter);
}

void TilePicture::mouseMoveEvent(QMouseEvent* event)
{
    if (m_model.shown() == nullptr)
        return;
    if (const std::optional<std::uint64_t> index = tileAt(event->position()))
        m_model.setLitTile(*index);
}

std::uint64_t TilePicture::tileOfNeighbour(bool next) const
{
    const kernel::Run own = tiles().ofCore(m_model.coreOf(m_model.litTile()));
    if (next || own.first == 0)
        return next ? own.end() : 0;
    return tiles().ofCore(m_model.coreOf(own.first - 1)).first;
}

void TilePicture::keyPressEvent(QKeyEvent* event)
{
    if (m_model.shown() == nullptr) {
        event->ignore();
        return;
    }
    const std::uint64_t lit = m_model.litTile();
    switch (event->key()) {
    case Qt::Key_Left: m_model.setLitTile(lit > 0 ? lit - 1 : 0); break;
    case Qt::Key_Right: m_model.setLitTile(lit + 1); break;
    case Qt::Key_Up: m_model.setLitTile(tileOfNeighbour(false)); break;
    case Qt::Key_Down: m_model.setLitTile(tileOfNeighbour(true)); break;
    case Qt::Key_Home: m_model.setLitTile(0); break;
    case Qt::Key_End: m_model.setLitTile(tiles().count() - 1); break;
    default: event->ignore();
    }
}

} // namespace opwright::views
