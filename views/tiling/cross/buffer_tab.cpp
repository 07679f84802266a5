#include "views/tiling/cross/buffer_tab.h"

#include "model/tiling/number_text.h"

namespace opwright::views {

using model::countText;
using tiling::cross::Buffer;

BufferTab::BufferTab(model::CrossModel& model)
    : CrossTab("buffer", tr("Buffer"), model)
{
    useBaseBackground(*this);
    const auto refresh = [this] {
        setAccessibleDescription(cross().vendor() ? caption(*cross().vendor()) : QString());
        update();
    };
    connect(&model, &model::CrossModel::changed, this, refresh);
    refresh();
}

QString BufferTab::caption(const Tiling& plan) const
{
    const QString text =
        plan.fits() ? tr("%1 of %2 bytes, %3 free") : tr("%1 of %2 bytes, %3 too many");
    return text.arg(countText(plan.ubBytes), countText(plan.ub),
                    countText(std::abs(plan.ub - plan.ubBytes)));
}

QColor BufferTab::roleColour(Buffer::Role role) const
{
    constexpr std::array series{0, 4, 2, 1};
    return seriesColour(series[static_cast<std::size_t>(role)], palette());
}

void BufferTab::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (cross().shown() == nullptr) {
        drawNotice(painter, rect(), cross().whyNothingIsShown(), palette());
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const Tiling& vendor = *cross().vendor();
    const std::optional<Tiling>& suggested = cross().suggested();
    const bool both = suggested && *suggested != vendor;
    const double line = fontMetrics().height();
    const double spare = height() - (both ? 16 : 12.5) * line;
    const double tall = std::clamp(spare / (both ? 2 : 1), 1.5 * line, 6 * line);

    PlotArea bar{
        {line, 2.4 * line, width() - 2 * line, tall},
        {0, 1.02 * static_cast<double>(std::max(vendor.ub, vendor.ubBytes)), false, width()},
        {}};
    paintBar(painter, bar, tr("Vendor's tile size: %1").arg(countText(vendor.tileDataNum)), vendor);
    bar.box.translate(0, tall + 2.2 * line);
    paintLegend(painter, {bar.box.topLeft(), QSizeF(bar.box.width(), 1.3 * line)}, vendor);
    if (both) {
        bar.box.translate(0, 7.8 * line);
        paintBar(painter, bar, tr("Suggested tile size: %1").arg(countText(suggested->tileDataNum)),
                 *suggested);
    }
}

void BufferTab::paintBar(QPainter& painter, const PlotArea& bar, const QString& title,
                         const Tiling& plan) const
{
    const double line = fontMetrics().height();
    const QColor ink = palette().text().color();
    const QColor fault = severityColour(Severity::Error, palette());
    const QRectF heading(bar.box.left(), bar.box.top() - 1.7 * line, bar.box.width(), line);
    const double taken =
        drawFittedLabel(painter, heading.adjusted(0, 0, -heading.width() * 0.55, 0), Qt::AlignLeft,
                        title, ink, scaledFont(font(), 1, true));
    drawFittedLabel(painter, heading.adjusted(taken + line / 2, 0, 0, 0), Qt::AlignRight,
                    caption(plan), plan.fits() ? mutedColour(palette()) : fault, font());

    painter.setFont(scaledFont(font(), 0.85));
    const double limit = bar.left(static_cast<double>(plan.ub));
    const QRectF capacity(bar.box.topLeft(), QPointF(limit, bar.box.bottom()));
    painter.fillRect(capacity, palette().alternateBase());
    paintBuffers(painter, bar, plan);
    if (!plan.fits()) {
        const QRectF excess(capacity.topRight(),
                            QPointF(bar.left(static_cast<double>(plan.ubBytes)), bar.box.bottom()));
        paintHatching(painter, excess, fault);
        painter.setPen(QPen(fault, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(excess);
    }
    drawXTicks(painter, bar, tiling::Measure::Unit::Bytes, palette());
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(capacity.adjusted(-1, -2, 0, 2));
}

void BufferTab::paintBuffers(QPainter& painter, const PlotArea& bar, const Tiling& plan) const
{
    std::string previous;
    for (const Buffer& buffer : tiling::cross::bufferList(plan)) {
        const QRectF box(
            QPointF(bar.left(static_cast<double>(buffer.offset)), bar.box.top()),
            QPointF(bar.left(static_cast<double>(buffer.offset + buffer.bytes)), bar.box.bottom()));
        const bool second = std::exchange(previous, buffer.name) == buffer.name;
        painter.fillRect(
            box.adjusted(0, 0, box.width() > 3 ? -1 : 0, 0),
            blend(roleColour(buffer.role), palette().base().color(), second ? 0.3 : 0.55));
        const QString name = model::toQString(buffer.name);
        // Judged by the widest name of its kind, so that all of a kind are named or none.
        const QString widest =
            buffer.role == Buffer::Role::Scratch ? QStringLiteral("tmp0") : QStringLiteral("x0");
        if (painter.fontMetrics().horizontalAdvance(widest) + 2 < box.width())
            drawLabel(painter, box, Qt::AlignHCenter, name, palette().text().color());
    }
}

void BufferTab::paintLegend(QPainter& painter, QRectF row, const Tiling& plan) const
{
    const tiling::cross::Buffers buffers = tiling::cross::buffersOf(plan);
    const QStringList names{tr("Queues for input x"), tr("Queues for input y"),
                            tr("Queues for output z"), tr("Scratch")};
    const QColor ink = palette().text().color();
    for (const Buffer::Role role :
         {Buffer::Role::X, Buffer::Role::Y, Buffer::Role::Z, Buffer::Role::Scratch}) {
        const bool scratch = role == Buffer::Role::Scratch;
        const std::int64_t count = scratch ? buffers.scratch : buffers.queues / 3;
        const std::int64_t bytes = scratch ? buffers.scratchBytes : buffers.queueBytes;
        const QString sum = scratch
            ? tr("%1 × %2 = %3 bytes")
                  .arg(countText(count), countText(bytes), countText(count * bytes))
            : tr("%1 × 2 buffers × %2 = %3 bytes")
                  .arg(countText(count), countText(bytes),
                       countText(count * tiling::cross::queueDepth * bytes));
        const double side = row.height() * 0.6;
        painter.fillRect(QRectF(row.left(), row.center().y() - side / 2, side, side),
                         blend(roleColour(role), palette().base().color(), 0.55));
        const QRectF rest = row.adjusted(side + 8, 0, 0, 0);
        const double taken = drawFittedLabel(painter, rest, Qt::AlignLeft,
                                             names[static_cast<int>(role)], ink, font());
        drawFittedLabel(painter, rest.adjusted(taken + side, 0, 0, 0), Qt::AlignRight,
                        count > 0 ? sum : tr("none"), mutedColour(palette()), font());
        row.translate(0, row.height());
    }
}

} // namespace opwright::views
