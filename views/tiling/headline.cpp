#include "views/tiling/headline.h"

#include "model/common/strings.h"
#include "views/tiling/charts/painting.h"

#include <QMouseEvent>

#include <numeric>

namespace opwright::views {

namespace {

constexpr int cardGap = 6;
constexpr int cardPadding = 8;

} // namespace

Headline::Headline(const model::Explorer& explorer)
    : m_explorer(explorer)
    , m_summary(explorer)
{
    setObjectName(QStringLiteral("headline"));
    setAccessibleName(tr("Result for the current case"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&explorer, &model::Explorer::planChanged, this, &Headline::refresh);
    refresh();
}

QSize Headline::sizeHint() const
{
    return {400, fontMetrics().height() * 9 / 2 + 2 * cardGap};
}

void Headline::refresh()
{
    m_summary = model::CaseSummary(m_explorer);
    setAccessibleDescription(m_summary.plainText());
    setToolTip(model::plainToolTip(accessibleDescription()));
    update();
}

QRect Headline::statusRect() const
{
    const int tall = fontMetrics().height() * 3 / 2;
    return {0, height() - tall, width(), tall};
}

void Headline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // Cards are equally wide, but for one that a long number such as a key widens.
    const QFontMetricsF small(scaledFont(font(), 0.9));
    const QFontMetricsF large(scaledFont(font(), 1.45, true));
    std::vector<double> needs;
    for (const model::CaseSummary::Figure& figure : m_summary.figures) {
        const double values = large.horizontalAdvance(figure.value)
            + std::min(small.horizontalAdvance(figure.aside), 10 * small.height());
        needs.push_back(std::max({values, small.horizontalAdvance(figure.label) + small.height(),
                                  6.5 * small.height()})
                        + 2 * cardPadding + cardGap);
    }
    const double scale = (width() + cardGap) / std::accumulate(needs.begin(), needs.end(), 1e-9);
    double left = 0.5;
    for (std::size_t index = 0; index < needs.size(); ++index) {
        const double pitch = needs[index] * scale;
        paintCard(painter, m_summary.figures[index],
                  {left, 0.5, pitch - cardGap - 1, 1.0 * statusRect().top() - cardGap});
        left += pitch;
    }
    paintStatus(painter);
}

void Headline::paintCard(QPainter& painter, const model::CaseSummary::Figure& figure,
                         QRectF box) const
{
    const QColor base = palette().base().color();
    const QColor ink =
        figure.severity ? severityColour(*figure.severity, palette()) : palette().text().color();
    painter.setPen(blend(ink, base, figure.severity ? 0.6 : 0.18));
    painter.setBrush(figure.severity ? blend(ink, base, 0.08) : base);
    painter.drawRoundedRect(box, 5, 5);

    box.adjust(cardPadding, 4, -cardPadding + 2, -3);
    const int line = fontMetrics().height();
    QRectF labelBox(box.topLeft(), QSizeF(box.width(), line));
    if (figure.severity) {
        labelBox.setRight(box.right() - line + 2);
        severityIcon(*figure.severity)
            .paint(&painter, QRectF(labelBox.topRight(), QSizeF(line - 2, line)).toRect());
    }
    const QFont small = scaledFont(font(), 0.9);
    drawFittedLabel(painter, labelBox, Qt::AlignLeft, figure.label, mutedColour(palette()), small);
    box.setTop(labelBox.bottom());
    const double taken = drawFittedLabel(painter, box, Qt::AlignLeft, figure.value, ink,
                                         scaledFont(font(), 1.45, true));
    drawFittedLabel(painter, box.adjusted(taken + 5, 4, 0, 0), Qt::AlignLeft, figure.aside,
                    mutedColour(palette()), small);
}

void Headline::paintStatus(QPainter& painter) const
{
    QRect box = statusRect();
    const int line = fontMetrics().height();
    const QRect mark(box.left() + 2, box.center().y() - line / 2 + 1, line, line);
    if (m_summary.severity)
        severityIcon(*m_summary.severity).paint(&painter, mark);
    else
        drawLabel(painter, mark, Qt::AlignHCenter, QStringLiteral("✓"), successColour(palette()));
    const double taken = drawFittedLabel(painter, box, Qt::AlignRight, m_summary.hazardCount,
                                         mutedColour(palette()), scaledFont(font(), 0.9));
    box.adjust(mark.right() + cardGap, 0, -qRound(taken) - cardGap, 0);
    drawFittedLabel(painter, box, Qt::AlignLeft, m_summary.status, palette().text().color(),
                    font());
}

void Headline::mouseReleaseEvent(QMouseEvent* event)
{
    if (statusRect().contains(event->pos()))
        Q_EMIT hazardClicked();
}

} // namespace opwright::views

#include "moc_headline.cpp"
