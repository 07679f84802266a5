#include "model/common/page_for_file.h"

#include "core/files.h"
#include "core/text.h"
#include "layout/glance.h"
#include "model/documents/disk_file.h"
#include "tiling/sweep/session_file.h"
#include "tree/names.h"
#include "tree/operators.h"

namespace opwright::model {
namespace {

PageId pageForCode(const std::string& path)
{
    const std::string text = readFile(path, DiskFile::maxBytes).value_or("");
    const std::optional<std::string> folder = tree::findOperatorFolder(path);
    if (tree::isHeaderName(path)) {
        const bool holdsStructs =
            layout::glanceAt(text).holdsTiling || endsWithAny(path, {"_struct.h", "tiling_data.h"});
        return holdsStructs || !folder ? PageId::Layout : PageId::Files;
    }
    if (folder && tree::partOf(path, *folder) == tree::Part::Tests)
        return PageId::Files;
    if (tree::registersTilingFunction(text))
        return PageId::Tiling;
    return containsAny(text, {"__global__"}) ? PageId::Stub : PageId::Files;
}

} // namespace

PageId pageForFile(const QString& path)
{
    const std::string name = path.toStdString();
    // The edits to a file that is gone need a page that reads nothing else.
    if (!isRegularFile(name))
        return PageId::Files;
    if (tree::isIniName(name))
        return PageId::Ini;
    if (tree::isHeaderName(name) || tree::isSourceName(name))
        return pageForCode(name);
    if (name.ends_with(".bin"))
        return PageId::Layout;
    if (name.ends_with(".o"))
        return PageId::Stub;
    return name.ends_with(".json") && tiling::isSessionFile(name) ? PageId::Tiling : PageId::Files;
}

QList<PageId> pagesThatTake(const QString& path)
{
    const std::string name = path.toStdString();
    QList<PageId> pages{pageForFile(path)};
    const auto add = [&](PageId page, bool takes) {
        if (takes && !pages.contains(page))
            pages.append(page);
    };
    const bool isCode = tree::isHeaderName(name) || tree::isSourceName(name);
    add(PageId::Files, !endsWithAny(name, {".o", ".bin"}));
    add(PageId::Layout, isCode);
    add(PageId::Tiling, isCode && tree::findOperatorFolder(name));
    return pages;
}

} // namespace opwright::model
