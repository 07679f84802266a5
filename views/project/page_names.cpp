#include "views/project/page_names.h"

#include "views/common/theme.h"

#include <QCoreApplication>

namespace opwright::views {
namespace {

const char* englishTitle(model::PageId page)
{
    constexpr std::array titles{
        QT_TRANSLATE_NOOP("Page", "Ini"),   QT_TRANSLATE_NOOP("Page", "Layout"),
        QT_TRANSLATE_NOOP("Page", "Stub"),  QT_TRANSLATE_NOOP("Page", "Tiling"),
        QT_TRANSLATE_NOOP("Page", "Learn"), QT_TRANSLATE_NOOP("Page", "Files")};
    return titles.at(static_cast<std::size_t>(page));
}

} // namespace

QString pageKey(model::PageId page)
{
    return QString::fromLatin1(englishTitle(page)).toLower();
}

std::optional<model::PageId> pageByKey(const QString& key)
{
    const auto* page = std::ranges::find(allPages, key, pageKey);
    return page != allPages.end() ? std::optional(*page) : std::nullopt;
}

QString pageTitle(model::PageId page)
{
    return QCoreApplication::translate("Page", englishTitle(page));
}

QIcon pageIcon(model::PageId page)
{
    return icon(pageKey(page));
}

} // namespace opwright::views
