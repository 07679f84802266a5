#include "views/tiling/kernel/buffer_bar.h"

#include "model/tiling/number_text.h"
#include "views/common/picture.h"

#include <QMouseEvent>

namespace opwright::views {

using model::countText;

QColor bufferColour(kernel::Buffer::Role role, const QPalette& palette, double strength)
{
    constexpr std::array series{0, 2, 1};
    return blend(seriesColour(series[static_cast<std::size_t>(role)], palette),
                 palette.base().color(), strength);
}

BufferBar::BufferBar(const QString& name)
{
    setObjectName(name);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void BufferBar::showTrace(const QString& title, const kernel::Trace& trace, std::uint64_t span)
{
    m_title = title;
    m_buffers = trace.buffers;
    m_used = trace.ubBytes;
    m_limit = trace.ubLimit;
    m_span = std::max<std::uint64_t>(span, 1);
    setAccessibleName(title);
    setAccessibleDescription(caption());
    update();
}

QString BufferBar::caption() const
{
    return m_used <= m_limit
        ? tr("%1 of %2 bytes, %3 free")
              .arg(countText(m_used), countText(m_limit), countText(m_limit - m_used))
        : tr("%1 of %2 bytes, %3 too many")
              .arg(countText(m_used), countText(m_limit), countText(m_used - m_limit));
}

QSize BufferBar::sizeHint() const
{
    return {400, fontMetrics().height() * 13 / 2};
}

QSize BufferBar::minimumSizeHint() const
{
    return {200, fontMetrics().height() * 9 / 2};
}

PlotArea BufferBar::area() const
{
    const double line = fontMetrics().height();
    return {{line, 2 * line, width() - 2 * line, std::max(height() - 3.3 * line, 1.0)},
            {0, 1.02 * static_cast<double>(m_span), false, width()},
            {}};
}

QRectF BufferBar::bufferBox(std::size_t index) const
{
    const PlotArea bar = area();
    const kernel::Buffer& buffer = m_buffers[index];
    return {QPointF(bar.left(static_cast<double>(buffer.offset)), bar.box.top()),
            QPointF(bar.left(static_cast<double>(buffer.offset + buffer.bytes)), bar.box.bottom())};
}

const kernel::Buffer* BufferBar::bufferAt(QPointF place) const
{
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        if (bufferBox(index).contains(place))
            return &m_buffers[index];
    }
    return nullptr;
}

void BufferBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const PlotArea bar = area();
    const double line = fontMetrics().height();
    const QColor ink = palette().text().color();
    const QColor fault = severityColour(Severity::Error, palette());
    const QRectF heading(bar.box.left(), bar.box.top() - 1.5 * line, bar.box.width(), line);
    const double taken =
        drawFittedLabel(painter, heading.adjusted(0, 0, -heading.width() * 0.55, 0), Qt::AlignLeft,
                        m_title, ink, scaledFont(font(), 1, true));
    drawFittedLabel(painter, heading.adjusted(taken + line / 2, 0, 0, 0), Qt::AlignRight, caption(),
                    m_used <= m_limit ? mutedColour(palette()) : fault, font());

    painter.setFont(scaledFont(font(), 0.85));
    const QRectF capacity(bar.box.topLeft(),
                          QPointF(bar.left(static_cast<double>(m_limit)), bar.box.bottom()));
    painter.fillRect(capacity, palette().alternateBase());
    paintBuffers(painter);
    painter.setBrush(Qt::NoBrush);
    if (m_used > m_limit) {
        const QRectF excess(capacity.topRight(),
                            QPointF(bar.left(static_cast<double>(m_used)), bar.box.bottom()));
        paintHatching(painter, excess, fault);
        painter.setPen(QPen(fault, 2));
        painter.drawRect(excess);
    }
    drawXTicks(painter, bar, tiling::Measure::Unit::Bytes, palette());
    painter.setPen(QPen(ink, 1.5));
    painter.drawRect(capacity.adjusted(-1, -2, 0, 2));
}

void BufferBar::paintBuffers(QPainter& painter) const
{
    // The buffers of one queue share a label.
    for (std::size_t first = 0, end = 0; first < m_buffers.size(); first = end) {
        const kernel::Buffer& buffer = m_buffers[first];
        for (; end < m_buffers.size() && m_buffers[end].name == buffer.name; ++end) {
            const QRectF box = bufferBox(end);
            painter.fillRect(
                box.adjusted(0, 0, box.width() > 3 ? -1 : 0, 0),
                bufferColour(buffer.role, palette(), (end - first) % 2 == 0 ? 0.55 : 0.3));
        }
        const QRectF box = bufferBox(first) | bufferBox(end - 1);
        const QString name = model::toQString(buffer.name);
        const QFontMetrics metrics = painter.fontMetrics();
        if (box.width() > std::min(metrics.horizontalAdvance(name) + 2, 4 * metrics.height()))
            drawLabel(painter, box, Qt::AlignHCenter, name, palette().text().color());
    }
}

void BufferBar::mouseMoveEvent(QMouseEvent* event)
{
    const kernel::Buffer* buffer = bufferAt(event->position());
    setCursor(buffer != nullptr && !buffer->place.file.empty() ? Qt::PointingHandCursor
                                                               : Qt::ArrowCursor);
    setToolTip(buffer == nullptr ? QString()
                                 : model::plainToolTip(tr("%1: %2 bytes from byte %3")
                                                           .arg(model::toQString(buffer->name),
                                                                countText(buffer->bytes),
                                                                countText(buffer->offset))));
}

void BufferBar::mouseReleaseEvent(QMouseEvent* event)
{
    if (const kernel::Buffer* buffer = bufferAt(event->position());
        buffer != nullptr && event->button() == Qt::LeftButton)
        Q_EMIT bufferClicked(*buffer);
}

} // namespace opwright::views

#include "moc_buffer_bar.cpp"
