#pragma once

#include "views/common/picture.h"

#include <QStringList>

class QWidget;

namespace opwright::views {

/// What a view exports. It refers to the view, and is to be drawn at once.
struct TabPicture
{
    QSize size;
    Drawing draw;
};

TabPicture pictureOf(QWidget& widget);
/// All of a text however long, in the width, font and colours of `widget`.
TabPicture pictureOfHtml(const QString& html, const QWidget& widget);
/// Below lines that say which case it shows, on the background of `widget`.
TabPicture withCaption(const TabPicture& picture, const QStringList& lines, const QWidget& widget);

} // namespace opwright::views
