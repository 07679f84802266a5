#include "model/tiling/explorer_files.h"

#include "core/files.h"
#include "core/text.h"
#include "tiling/sweep/session_file.h"

namespace opwright::model {

ExplorerFiles::ExplorerFiles(Explorer& explorer, OperatorModel& operators)
    : m_explorer(explorer)
    , m_operators(operators)
{
}

Result<> ExplorerFiles::open(const QString& path)
{
    if (isFolder(path.toStdString()) || endsWithAny(path.toStdString(), {".cpp", ".cc"})) {
        m_operators.open(path);
        return {};
    }
    if (path.endsWith(QStringLiteral(".ini"), Qt::CaseInsensitive))
        return m_explorer.edit({.platform = path.toStdString()});
    return tiling::loadSession(path.toStdString()).map([&](tiling::Session session) {
        m_operators.open(std::move(session));
        m_sessionPath = path;
    });
}

Result<> ExplorerFiles::saveSession(const QString& path)
{
    return tiling::saveSession(m_explorer.session(), path.toStdString()).map([&] {
        m_sessionPath = path;
    });
}

} // namespace opwright::model
