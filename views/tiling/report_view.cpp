#include "views/tiling/report_view.h"

#include <QEvent>
#include <QFileInfo>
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

void ReportView::openPlacesWith(const PlaceOpener& open)
{
    connect(this, &QTextBrowser::anchorClicked, this,
            [open](const QUrl& link) { open(link.toLocalFile(), link.fragment().toInt()); });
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

QString placeHtml(const QString& file, int line)
{
    if (file.isEmpty())
        return {};
    QUrl link = QUrl::fromLocalFile(file);
    link.setFragment(QString::number(line));
    const QString name = QFileInfo(file).fileName();
    return QStringLiteral("<a href=\"%1\">%2</a>")
        .arg(link.toString(QUrl::FullyEncoded).toHtmlEscaped(),
             (line > 0 ? name + u':' + link.fragment() : name).toHtmlEscaped());
}

QString tableHtml(const QList<QStringList>& rows, const QPalette& palette)
{
    QString html;
    for (const QStringList& row : rows) {
        const QLatin1StringView tag(html.isEmpty() ? "th" : "td");
        html += QStringLiteral("<tr>");
        for (qsizetype column = 0; column < row.size(); ++column)
            html += QStringLiteral("<%1 align=%2>%3</%1>")
                        .arg(tag, QLatin1StringView(column == 0 ? "left" : "right"),
                             row[column].toHtmlEscaped());
        html += QStringLiteral("</tr>");
    }
    return QStringLiteral("<table width='99%' style='margin-top:6px' cellspacing=0 cellpadding=3 "
                          "bgcolor=%1>%2</table>")
        .arg(palette.alternateBase().color().name(), html);
}

} // namespace opwright::views
