#include "app/gui/style.h"

#include "views/common/theme.h"

#include <QStyleOptionButton>

namespace opwright::gui {

Style::Style()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (button == nullptr || !views::isDark(option->palette)
        || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    // Fusion outlines them in a darker shade of the window's colour.
    QStyleOptionButton lighter = *button;
    lighter.palette.setColor(QPalette::Window, views::mutedColour(option->palette));
    QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
}

} // namespace opwright::gui
