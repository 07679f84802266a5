#pragma once

#include <QProxyStyle>

namespace opwright::gui {

/// Fusion, with check boxes and radio buttons that stay visible on a dark palette.
class Style : public QProxyStyle
{
public:
    Style();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace opwright::gui
