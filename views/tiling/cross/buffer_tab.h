#pragma once

#include "views/tiling/charts/painting.h"
#include "views/tiling/cross/cross_tab.h"

#include <QCoreApplication>

namespace opwright::views {

/// The UB as a bar of the kernel's buffers against its capacity, for the vendor's plan and for
/// the suggested one.
class BufferTab : public CrossTab
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::BufferTab)

public:
    explicit BufferTab(model::CrossModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Tiling = tiling::cross::Tiling;

    QString caption(const Tiling& plan) const;
    void paintBar(QPainter& painter, const PlotArea& bar, const QString& title,
                  const Tiling& plan) const;
    void paintBuffers(QPainter& painter, const PlotArea& bar, const Tiling& plan) const;
    void paintLegend(QPainter& painter, QRectF row, const Tiling& plan) const;
    QColor roleColour(tiling::cross::Buffer::Role role) const;
};

} // namespace opwright::views
