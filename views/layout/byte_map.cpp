#include "views/layout/byte_map.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace opwright::views {
namespace {

/// The title and the ruler.
constexpr int headLines = 2;

} // namespace

ByteMap::ByteMap(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
}

void ByteMap::setGrid(model::ByteGrid grid, const QString& title, const QString& marked)
{
    m_grid = std::move(grid);
    m_title = title;
    m_marked = m_grid.bytesOf(marked);
    setAccessibleName(tr("Byte map: %1").arg(title));
    updateScrollBar();
    setSelection(m_selection);
}

void ByteMap::setSelection(const QString& key)
{
    m_selection = key;
    m_selected = m_grid.bytesOf(key);
    setAccessibleDescription(key);
    if (m_selected) {
        const int first = m_grid.lineOf(m_selected->begin);
        const int last = m_grid.lineOf(m_selected->end - 1);
        const int top = verticalScrollBar()->value();
        if (last < top || first >= top + visibleLines())
            verticalScrollBar()->setValue(first - visibleLines() / 2);
    }
    viewport()->update();
}

ByteMapPainter ByteMap::screenPainter() const
{
    return {m_grid, font(), palette(), viewport()->width()};
}

int ByteMap::visibleLines() const
{
    return std::max(viewport()->height() / screenPainter().lineHeight() - headLines, 1);
}

void ByteMap::updateScrollBar()
{
    verticalScrollBar()->setRange(
        0, std::max(static_cast<int>(m_grid.lines().size()) - visibleLines(), 0));
    verticalScrollBar()->setPageStep(visibleLines());
}

QSize ByteMap::pictureSize() const
{
    return {m_grid.bytesPerLine() > 8 ? 1400 : 640,
            (static_cast<int>(m_grid.lines().size()) + headLines) * screenPainter().lineHeight()
                + 4};
}

void ByteMap::paintPicture(QPainter& painter) const
{
    paintMap(painter, {m_grid, font(), palette(), pictureSize().width()}, 0,
             static_cast<int>(m_grid.lines().size()), std::nullopt);
}

void ByteMap::paintMap(QPainter& painter, const ByteMapPainter& map, int first, int count,
                       std::optional<Range> selected) const
{
    painter.save();
    painter.setFont(font());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QPoint(5, map.lineHeight() - 4), m_title);
    painter.translate(0, map.lineHeight());
    map.paintRuler(painter);
    painter.translate(0, (1 - first) * map.lineHeight());
    map.paintLines(painter, first, count, selected, m_marked);
    painter.restore();
}

void ByteMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (!m_title.isEmpty())
        paintMap(painter, screenPainter(), verticalScrollBar()->value(), visibleLines() + 1,
                 m_selected);
}

void ByteMap::resizeEvent(QResizeEvent* /*event*/)
{
    updateScrollBar();
}

const model::ByteGrid::Block* ByteMap::blockAt(QPoint point) const
{
    const ByteMapPainter map = screenPainter();
    point.ry() -= headLines * map.lineHeight();
    const std::optional<std::size_t> byte =
        map.byteAt(point + QPoint(0, verticalScrollBar()->value() * map.lineHeight()));
    if (!byte || point.y() < 0)
        return nullptr;
    const auto blocks = m_grid.blocksIn({*byte, *byte + 1});
    return blocks.empty() ? nullptr : blocks.data();
}

void ByteMap::mousePressEvent(QMouseEvent* event)
{
    if (const model::ByteGrid::Block* block = blockAt(event->pos()))
        Q_EMIT picked(block->key);
}

void ByteMap::keyPressEvent(QKeyEvent* event)
{
    const bool forward = event->key() == Qt::Key_Right || event->key() == Qt::Key_Down;
    const std::vector<model::ByteGrid::Block>& blocks = m_grid.blocks();
    if (blocks.empty()
        || (!forward && event->key() != Qt::Key_Left && event->key() != Qt::Key_Up)) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const auto chosen = m_selected ? m_grid.blocksIn(*m_selected) : std::span(blocks).first(0);
    const std::ptrdiff_t next = chosen.data() - blocks.data() + (forward ? std::ssize(chosen) : -1);
    Q_EMIT picked(blocks[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(blocks) - 1)].key);
}

bool ByteMap::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const model::ByteGrid::Block* block = blockAt(help->pos())) {
        const QString name = block->colour < 0 ? tr("padding") : block->type + u' ' + block->key;
        text = QStringLiteral("<nobr><b>%1</b></nobr><br>%2")
                   .arg(name.toHtmlEscaped(),
                        tr("Offset %1, size %2").arg(block->bytes.begin).arg(block->bytes.size()));
    }
    QToolTip::showText(help->globalPos(), text, viewport());
    return true;
}

} // namespace opwright::views

#include "moc_byte_map.cpp"
