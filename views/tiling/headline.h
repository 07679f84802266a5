#pragma once

#include "model/tiling/explorer.h"

#include <QWidget>

namespace opwright::views {

/// The current case at a glance: its main numbers, and below them its gravest hazard.
class Headline : public QWidget
{
    Q_OBJECT

public:
    explicit Headline(const model::Explorer& explorer);

    QSize sizeHint() const override;

Q_SIGNALS:
    void hazardClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Card
    {
        QString label;
        QString value;
        /// Beside the value, in small type.
        QString aside;
        std::optional<Severity> severity;
    };

    void refresh();
    Card cardFor(std::size_t measure) const;
    void summarise(const tiling::Plan& plan);
    void paintCard(QPainter& painter, const Card& card, QRectF box) const;
    void paintStatus(QPainter& painter) const;
    QRect statusRect() const;

    const model::Explorer& m_explorer;
    std::vector<Card> m_cards;
    QString m_status;
    std::optional<Severity> m_severity;
};

} // namespace opwright::views
