#include "views/tiling/kernel/timeline_picture.h"

#include "model/common/strings.h"
#include "views/tiling/charts/painting.h"
#include "views/tiling/kernel/buffer_bar.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace opwright::views {

namespace {

QString pipeTitle(kernel::Pipe pipe)
{
    switch (pipe) {
    case kernel::Pipe::CopyIn: return TimelinePicture::tr("Copy in (MTE2)");
    case kernel::Pipe::Vector: return TimelinePicture::tr("Vector (V)");
    case kernel::Pipe::CopyOut: return TimelinePicture::tr("Copy out (MTE3)");
    default: return TimelinePicture::tr("Scalar (S)");
    }
}

/// That of the buffers which the pipe fills or empties.
QColor pipeColour(kernel::Pipe pipe, const QPalette& palette)
{
    switch (pipe) {
    case kernel::Pipe::CopyIn: return bufferColour(kernel::Buffer::Role::Input, palette);
    case kernel::Pipe::Vector: return bufferColour(kernel::Buffer::Role::Scratch, palette);
    case kernel::Pipe::CopyOut: return bufferColour(kernel::Buffer::Role::Output, palette);
    default: return mutedColour(palette);
    }
}

/// From the side of `from` that faces `to`, with a dot at its end.
void drawWait(QPainter& painter, const QRectF& from, const QRectF& to, const QPen& pen)
{
    const bool rightwards = from.left() < to.left();
    const QPointF start(rightwards ? from.right() : from.left(), from.center().y());
    const QPointF end(rightwards ? to.left() : to.right(), to.center().y());
    painter.setPen(pen);
    painter.drawLine(start, end);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawEllipse(end, 2.5, 2.5);
}

} // namespace

TimelinePicture::TimelinePicture(const model::TimelineModel& model)
    : m_model(model)
{
    setObjectName(QStringLiteral("timelinePicture"));
    setAccessibleName(tr("The steps of one core, by pipe"));
    setAccessibleDescription(tr("Up and Down go through the steps, and Enter shows the line."));
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    connect(&model, &model::TimelineModel::changed, this, &TimelinePicture::refresh);
}

void TimelinePicture::refresh()
{
    m_pipes.clear();
    for (const kernel::Pipe pipe : {kernel::Pipe::CopyIn, kernel::Pipe::Vector,
                                    kernel::Pipe::CopyOut, kernel::Pipe::Scalar}) {
        if (std::ranges::count(m_model.steps(), pipe, &kernel::Step::pipe) > 0)
            m_pipes.push_back(pipe);
    }
    viewport()->update();
    if (m_model.steps().empty())
        return;
    const auto rows = static_cast<int>(std::ranges::max(m_model.turns())) + 1;
    verticalScrollBar()->setRange(
        0, std::max(headHeight() + rows * rowHeight() - viewport()->height(), 0));
    verticalScrollBar()->setSingleStep(rowHeight());
    verticalScrollBar()->setPageStep(viewport()->height() - headHeight());
    light(std::min(m_lit, m_model.steps().size() - 1));
}

QRectF TimelinePicture::columnOf(kernel::Pipe pipe) const
{
    const double width = viewport()->width() / static_cast<double>(m_pipes.size());
    const auto column = static_cast<double>(std::ranges::find(m_pipes, pipe) - m_pipes.begin());
    return {column * width + 9, 0, width - 18, 1.0 * headHeight()};
}

QRectF TimelinePicture::stepBox(std::size_t step) const
{
    const QRectF column = columnOf(m_model.steps()[step].pipe);
    const double top =
        headHeight() + 1.0 * m_model.turns()[step] * rowHeight() - verticalScrollBar()->value();
    return {column.left(), top + 4, column.width(), rowHeight() - 8.0};
}

std::optional<std::size_t> TimelinePicture::stepAt(QPointF place) const
{
    for (std::size_t step = 0; place.y() > headHeight() && step < m_model.steps().size(); ++step) {
        if (stepBox(step).contains(place))
            return step;
    }
    return std::nullopt;
}

void TimelinePicture::light(std::size_t step)
{
    m_lit = step;
    viewport()->update();
    Q_EMIT stepLit(step);
}

void TimelinePicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.9));
    for (std::size_t step = 0; step < m_model.steps().size(); ++step)
        paintWaits(painter, step);
    for (std::size_t step = 0; step < m_model.steps().size(); ++step) {
        if (stepBox(step).intersects(viewport()->rect()))
            paintStep(painter, step);
    }
    painter.fillRect(QRect(0, 0, width(), headHeight()), palette().base());
    for (const kernel::Pipe pipe : m_pipes)
        drawFittedLabel(painter, columnOf(pipe).adjusted(-6, 0, 6, 0), Qt::AlignHCenter,
                        pipeTitle(pipe), palette().text().color(), scaledFont(font(), 0.9, true));
}

void TimelinePicture::paintWaits(QPainter& painter, std::size_t step) const
{
    const kernel::Step& own = m_model.steps()[step];
    const QPen pen =
        step == m_lit ? QPen(palette().text().color(), 2) : QPen(mutedColour(palette()), 1);
    for (const std::uint32_t awaited : own.after)
        drawWait(painter, stepBox(awaited), stepBox(step), pen);
    if (own.overtakes)
        drawWait(painter, stepBox(*own.overtakes), stepBox(step),
                 QPen(severityColour(Severity::Error, palette()), 2, Qt::DotLine));
}

void TimelinePicture::paintStep(QPainter& painter, std::size_t step) const
{
    const kernel::Step& own = m_model.steps()[step];
    const QColor colour = own.overtakes ? severityColour(Severity::Error, palette())
                                        : pipeColour(own.pipe, palette());
    const QRectF box = stepBox(step);
    painter.setPen(step == m_lit ? QPen(palette().text().color(), 2) : QPen(colour, 1));
    painter.setBrush(blend(colour, palette().base().color(), 0.25));
    painter.drawRoundedRect(box, 3, 3);
    const QString text = (own.overtakes ? QStringLiteral("✗ ") : QString())
        + model::toQString(own.name + ' ' + own.buffer);
    drawLabel(painter, box.adjusted(4, 0, -3, 0), Qt::AlignLeft, text, palette().text().color());
}

void TimelinePicture::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void TimelinePicture::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<std::size_t> step = stepAt(event->position()))
        light(*step);
}

void TimelinePicture::mouseReleaseEvent(QMouseEvent* event)
{
    if (const std::optional<std::size_t> step = stepAt(event->position())) {
        light(*step);
        Q_EMIT stepChosen(*step);
    }
}

void TimelinePicture::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (m_model.steps().empty())
        return event->ignore();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT stepChosen(m_lit);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        light(key == Qt::Key_Up ? std::max<std::size_t>(m_lit, 1) - 1
                                : std::min(m_lit + 1, m_model.steps().size() - 1));
        const QRect box = stepBox(m_lit).toRect();
        verticalScrollBar()->setValue(verticalScrollBar()->value()
                                      + std::min(box.top() - headHeight(), 0)
                                      + std::max(box.bottom() - viewport()->height(), 0));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace opwright::views

#include "moc_timeline_picture.cpp"
