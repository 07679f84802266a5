#include "app/gui/appearance.h"

#include "views/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QTranslator>
#include <QWidget>

namespace opwright::gui {

void applyTheme(const QString& theme)
{
    if (theme == u"light")
        views::applyTheme(views::Theme::Light);
    else if (theme == u"dark")
        views::applyTheme(views::Theme::Dark);
    else
        views::applyTheme(views::Theme::System);
}

void applyFontSize(int points)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    if (points > 0)
        font.setPointSize(points);
    const double scale = font.pointSizeF() / QApplication::font().pointSizeF();
    // A widget with a size of its own, such as an editor or a heading, would not follow.
    QList<std::pair<QWidget*, QFont>> ownFonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (QFont own = widget->font(); widget->testAttribute(Qt::WA_SetFont)) {
            own.setPointSizeF(own.pointSizeF() * scale);
            ownFonts.append({widget, own});
        }
    }
    QApplication::setFont(font);
    for (const auto& [widget, own] : std::as_const(ownFonts))
        widget->setFont(own);
}

void applyLanguage(const QString& language)
{
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = language == u"system" ? QLocale::system() : QLocale(language);
    for (const QString& catalogue : {QStringLiteral("qtbase"), QStringLiteral("opwright")}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, catalogue, QStringLiteral("_"),
                             QStringLiteral(":/translations")))
            QApplication::installTranslator(translator);
    }
}

} // namespace opwright::gui
