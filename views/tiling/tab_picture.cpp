#include "views/tiling/tab_picture.h"

#include "views/tiling/charts/painting.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>
#include <QWidget>

namespace opwright::views {

namespace {

constexpr int pictureMargin = 10;

} // namespace

TabPicture pictureOf(QWidget& widget)
{
    return {widget.size(), [&widget](QPainter& painter) {
                widget.render(&painter, {}, {}, QWidget::DrawChildren);
            }};
}

TabPicture pictureOfHtml(const QString& html, const QWidget& widget)
{
    const auto document = std::make_shared<QTextDocument>();
    document->setDefaultFont(widget.font());
    document->setDocumentMargin(pictureMargin);
    document->setHtml(html);
    document->setTextWidth(widget.width());
    return {document->size().toSize(), [document, &widget](QPainter& painter) {
                QAbstractTextDocumentLayout::PaintContext context;
                context.palette = widget.palette();
                document->documentLayout()->draw(&painter, context);
            }};
}

TabPicture withCaption(const TabPicture& picture, const QStringList& lines, const QWidget& widget)
{
    const int pitch = widget.fontMetrics().height() * 5 / 4;
    const int top = pitch * static_cast<int>(lines.size()) + pictureMargin;
    const QSize size = picture.size + QSize(0, top);
    return {size, [=, &widget](QPainter& painter) {
                painter.fillRect(QRect({}, size), widget.palette().base());
                QRectF box(pictureMargin, pictureMargin / 2.0, size.width() - 2 * pictureMargin,
                           pitch);
                for (const QString& line : lines) {
                    drawFittedLabel(painter, box, Qt::AlignLeft, line,
                                    mutedColour(widget.palette()), widget.font());
                    box.translate(0, pitch);
                }
                painter.translate(0, top);
                picture.draw(painter);
            }};
}

} // namespace opwright::views
