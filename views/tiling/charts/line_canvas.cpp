#include "views/tiling/charts/line_canvas.h"

#include <QChart>
#include <QGraphicsPathItem>
#include <QLineSeries>
#include <QValueAxis>

namespace opwright::views {

namespace {

/// A series cannot have a gap, and is costly. A curve of more pieces than this is drawn as a path.
constexpr std::size_t maxPiecesOfCurve = 24;
/// The key that tells such a path from the chart's own items.
constexpr int pathMark = 0;

/// Both axes of every chart run from 0 to 1. Its own logarithmic axis would blank a series that
/// holds a zero.
QList<QPointF> fractionsOf(const tiling::Polyline& line, const PlotArea& area)
{
    QList<QPointF> points;
    for (const tiling::PlotPoint& point : line)
        points.append(
            {area.x.fractionOf(point.x), std::clamp(area.y.fractionOf(point.y), 0.0, 1.0)});
    return points;
}

QLineSeries* seriesAt(QChart& chart, qsizetype index)
{
    if (index == chart.series().size()) {
        auto* series = new QLineSeries;
        chart.addSeries(series);
        for (QAbstractAxis* axis : chart.axes())
            series->attachAxis(axis);
    }
    return static_cast<QLineSeries*>(chart.series().at(index));
}

void addPath(QChart& chart, const LineCanvas::Curve& curve, const PlotArea& area)
{
    QPainterPath path;
    for (const tiling::Polyline& piece : curve.pieces) {
        QPolygonF points;
        for (const QPointF fraction : fractionsOf(piece, area))
            points.append({area.box.left() + fraction.x() * area.box.width(),
                           area.box.bottom() - fraction.y() * area.box.height()});
        path.addPolygon(points);
    }
    auto* item = new QGraphicsPathItem(path, &chart);
    item->setPen(curve.pen);
    item->setData(pathMark, true);
}

void fillChart(QChart& chart, const LineCanvas::Panel& panel)
{
    for (QGraphicsItem* item : chart.childItems()) {
        if (item->data(pathMark).toBool())
            delete item;
    }
    qsizetype used = 0;
    for (const LineCanvas::Curve& curve : panel.curves) {
        if (curve.pieces.size() > maxPiecesOfCurve) {
            addPath(chart, curve, panel.area);
            continue;
        }
        for (const tiling::Polyline& piece : curve.pieces) {
            QLineSeries* series = seriesAt(chart, used++);
            series->setPen(curve.pen);
            series->replace(fractionsOf(piece, panel.area));
        }
    }
    for (QAbstractSeries* spare : chart.series().mid(used)) {
        chart.removeSeries(spare);
        delete spare;
    }
}

} // namespace

LineCanvas::LineCanvas()
{
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setInteractive(false);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
}

void LineCanvas::showPanels(std::span<const Panel> panels)
{
    setSceneRect(viewport()->rect());
    while (m_charts.size() > std::ssize(panels))
        delete m_charts.takeLast();
    while (m_charts.size() < std::ssize(panels))
        m_charts.append(addChart());
    for (qsizetype index = 0; index < m_charts.size(); ++index) {
        const Panel& panel = panels[static_cast<std::size_t>(index)];
        m_charts[index]->setGeometry(sceneRect());
        m_charts[index]->setPlotArea(panel.area.box);
        fillChart(*m_charts[index], panel);
    }
    viewport()->update();
}

QChart* LineCanvas::addChart()
{
    auto* chart = new QChart;
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
        auto* axis = new QValueAxis;
        axis->setRange(0, 1);
        axis->hide();
        chart->addAxis(axis, side);
    }
    scene()->addItem(chart);
    return chart;
}

} // namespace opwright::views
