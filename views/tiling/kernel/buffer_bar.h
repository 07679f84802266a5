#pragma once

#include "kernel/trace.h"
#include "views/tiling/charts/painting.h"

#include <QWidget>

namespace opwright::views {

/// The UB as a bar of one trace's buffers, against its capacity.
class BufferBar : public QWidget
{
    Q_OBJECT

public:
    explicit BufferBar(const QString& name);

    /// The bar's width stands for `span` bytes, so that two bars can share a scale.
    void showTrace(const QString& title, const kernel::Trace& trace, std::uint64_t span);
    /// As in "221,952 of 196,608 bytes, 25,344 too many".
    QString caption() const;
    /// Where one of the trace's buffers is drawn.
    QRectF bufferBox(std::size_t index) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void bufferClicked(const opwright::kernel::Buffer& buffer);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    PlotArea area() const;
    const kernel::Buffer* bufferAt(QPointF place) const;
    void paintBuffers(QPainter& painter) const;

    QString m_title;
    std::vector<kernel::Buffer> m_buffers;
    std::uint64_t m_used = 0;
    std::uint64_t m_limit = 0;
    std::uint64_t m_span = 1;
};

QColor bufferColour(kernel::Buffer::Role role, const QPalette& palette, double strength = 0.55);

} // namespace opwright::views
