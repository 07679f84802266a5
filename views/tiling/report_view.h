#pragma once

#include "views/tiling/tab_picture.h"

#include <QTextBrowser>

#include <functional>

namespace opwright::views {

/// Shows a line of a source file.
using PlaceOpener = std::function<void(const QString& file, int line)>;

/// Selectable rich text, written anew when its subject or the palette changes.
class ReportView : public QTextBrowser
{
public:
    ReportView(const QString& name, const QString& description, std::function<QString()> write);

    /// Keeps the reader's place.
    void rewrite();
    /// For the links of `placeHtml`.
    void openPlacesWith(const PlaceOpener& open);
    TabPicture picture() const { return pictureOfHtml(m_write(), *this); }

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    std::function<QString()> m_write;
};

/// Plain `text` as HTML in a colour.
QString colouredHtml(const QString& text, const QColor& colour);
/// A link such as "add.cpp:41"; nothing without a file.
QString placeHtml(const QString& file, int line);
/// Plain texts as a table with a heading row, all but its first column flush right.
QString tableHtml(const QList<QStringList>& rows, const QPalette& palette);

} // namespace opwright::views
