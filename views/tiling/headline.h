#pragma once

#include "model/tiling/case_summary.h"

#include <QWidget>

namespace opwright::views {

/// A card for each main number of the current case, and below them its gravest hazard.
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
    void refresh();
    void paintCard(QPainter& painter, const model::CaseSummary::Figure& figure, QRectF box) const;
    void paintStatus(QPainter& painter) const;
    QRect statusRect() const;

    const model::Explorer& m_explorer;
    model::CaseSummary m_summary;
};

} // namespace opwright::views
