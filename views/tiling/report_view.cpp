#include "views/tiling/report_view.h"

#include <QEvent>
#include <QScrollBar>

namespace opwright::views {

ReportView::ReportView(const QString& name, const QString& description,
                       std::function<QString()> write)
    : m_write(std::move(write))
{
    setObjectName(name);
    setAccessibleName(description);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(10);
}

void ReportView::rewrite()
{
    if (!isVisible())
        return;
    const int place = verticalScrollBar()->value();
    setHtml(m_write());
    verticalScrollBar()->setValue(place);
}

void ReportView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        rewrite();
}

void ReportView::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    rewrite();
}

QString colouredHtml(const QString& text, const QColor& colour)
{
    return QStringLiteral("<span style='color:%1'>%2</span>")
        .arg(colour.name(), text.toHtmlEscaped());
}

} // namespace opwright::views
