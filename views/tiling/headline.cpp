#include "views/tiling/headline.h"

#include "model/tiling/comparison_model.h"
#include "model/tiling/number_text.h"
#include "views/tiling/charts/painting.h"

#include <QMouseEvent>

namespace opwright::views {

namespace {

constexpr int cardGap = 6;
constexpr int cardPadding = 8;

} // namespace

using model::toQString;

Headline::Headline(const model::Explorer& explorer)
    : m_explorer(explorer)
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
    m_cards.clear();
    const std::vector<tiling::Measure>& measures = m_explorer.description().measures;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        if (measures[index].headline)
            m_cards.push_back(cardFor(index));
    }
    if (const Result<tiling::Plan>& plan = m_explorer.plan()) {
        summarise(*plan);
    } else {
        m_status = toQString(plan.error().message);
        m_severity = Severity::Error;
    }

    QStringList spoken;
    for (const Card& card : m_cards)
        spoken.append(QStringList{card.label, card.value, card.aside}.join(u' ').trimmed());
    spoken.append(m_status);
    setAccessibleDescription(spoken.join(u'\n'));
    setToolTip(Qt::convertFromPlainText(accessibleDescription(), Qt::WhiteSpaceNormal));
    update();
}

Headline::Card Headline::cardFor(std::size_t measure) const
{
    const tiling::Measure& described = m_explorer.description().measures[measure];
    const Result<tiling::Plan>& plan = m_explorer.plan();
    Card card{toQString(described.label),
              model::valueText(described.unit, model::measureIn(plan, measure))};
    if (const std::optional<Result<tiling::Plan>>& pinned = m_explorer.pinnedPlan())
        card.aside =
            tr("vs %1").arg(model::valueText(described.unit, model::measureIn(*pinned, measure)));
    else if (described.key == "blockDim")
        card.aside = tr("of %1").arg(model::countText(m_explorer.request().soc.cores));
    if (plan) {
        for (const tiling::Hazard& hazard : plan->hazards) {
            if (hazard.finding.rule == described.rule)
                card.severity = hazard.finding.severity;
        }
    }
    return card;
}

void Headline::summarise(const tiling::Plan& plan)
{
    if (plan.hazards.empty()) {
        m_severity = plan.ok ? std::nullopt : std::optional(Severity::Error);
        m_status = plan.ok ? tr("No hazards in this case.")
                           : tr("The tiling function gave no plan for this case.");
        return;
    }
    const Diagnostic& gravest =
        std::ranges::min_element(plan.hazards, {}, [](const tiling::Hazard& hazard) {
            return hazard.finding.severity;
        })->finding;
    m_severity = gravest.severity;
    m_status = QStringLiteral("%1: %2").arg(toQString(gravest.rule), toQString(gravest.message));
    if (plan.hazards.size() > 1)
        m_status = tr("(1 of %1) %2").arg(QString::number(plan.hazards.size()), m_status);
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
    const double pitch = (width() + cardGap) / std::max(static_cast<double>(m_cards.size()), 1.0);
    QRectF box(0.5, 0.5, pitch - cardGap - 1, statusRect().top() - cardGap);
    for (const Card& card : m_cards) {
        paintCard(painter, card, box);
        box.translate(pitch, 0);
    }
    paintStatus(painter);
}

void Headline::paintCard(QPainter& painter, const Card& card, QRectF box) const
{
    const QColor base = palette().base().color();
    const QColor ink =
        card.severity ? severityColour(*card.severity, palette()) : palette().text().color();
    painter.setPen(blend(ink, base, card.severity ? 0.6 : 0.18));
    painter.setBrush(card.severity ? blend(ink, base, 0.08) : base);
    painter.drawRoundedRect(box, 5, 5);

    box.adjust(cardPadding, 4, -cardPadding + 2, -3);
    const int line = fontMetrics().height();
    QRectF labelBox(box.topLeft(), QSizeF(box.width(), line));
    if (card.severity) {
        labelBox.setRight(box.right() - line + 2);
        severityIcon(*card.severity)
            .paint(&painter, QRectF(labelBox.topRight(), QSizeF(line - 2, line)).toRect());
    }
    painter.setFont(scaledFont(font(), 0.9));
    drawLabel(painter, labelBox, Qt::AlignLeft, card.label, mutedColour(palette()));

    QFont large = scaledFont(font(), 1.45, true);
    const double fit = box.width() / QFontMetricsF(large).horizontalAdvance(card.value + u' ');
    large = scaledFont(large, std::clamp(fit, 0.5, 1.0), true);
    box.setTop(labelBox.bottom());
    painter.setFont(large);
    drawLabel(painter, box, Qt::AlignLeft, card.value, ink);
    box.adjust(QFontMetricsF(large).horizontalAdvance(card.value) + 5, 4, 0, 0);
    painter.setFont(scaledFont(font(), 0.9));
    drawLabel(painter, box, Qt::AlignLeft, card.aside, mutedColour(palette()));
}

void Headline::paintStatus(QPainter& painter) const
{
    QRect box = statusRect();
    const int line = fontMetrics().height();
    const QRect mark(box.left() + 2, box.center().y() - line / 2 + 1, line, line);
    painter.setFont(font());
    if (m_severity)
        severityIcon(*m_severity).paint(&painter, mark);
    else
        drawLabel(painter, mark, Qt::AlignHCenter, QStringLiteral("✓"), successColour(palette()));
    box.setLeft(mark.right() + cardGap);
    drawLabel(painter, box, Qt::AlignLeft, m_status, palette().text().color());
}

void Headline::mouseReleaseEvent(QMouseEvent* event)
{
    if (statusRect().contains(event->pos()))
        Q_EMIT hazardClicked();
}

} // namespace opwright::views

#include "moc_headline.cpp"
