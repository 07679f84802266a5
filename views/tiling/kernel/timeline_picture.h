#pragma once

#include "model/tiling/timeline_model.h"

#include <QAbstractScrollArea>

namespace opwright::views {

/// A column for each pipe and a row for each turn, with a line from each step to those it waits
/// for.
class TimelinePicture : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TimelinePicture(const model::TimelineModel& model);

    /// Where a step is drawn, in the viewport.
    QRectF stepBox(std::size_t step) const;

Q_SIGNALS:
    void stepLit(std::size_t step);
    void stepChosen(std::size_t step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() * 2; }
    int headHeight() const { return fontMetrics().height() * 3 / 2; }
    QRectF columnOf(kernel::Pipe pipe) const;
    std::optional<std::size_t> stepAt(QPointF place) const;
    void refresh();
    void light(std::size_t step);
    void paintWaits(QPainter& painter, std::size_t step) const;
    void paintStep(QPainter& painter, std::size_t step) const;

    const model::TimelineModel& m_model;
    /// Those that have a step.
    std::vector<kernel::Pipe> m_pipes;
    std::size_t m_lit = 0;
};

} // namespace opwright::views
