#include "model/tiling/explorer_files.h"

#include "core/files.h"
#include "model/common/strings.h"
#include "tiling/sweep/session_file.h"
#include "tree/names.h"

namespace opwright::model {

ExplorerFiles::ExplorerFiles(Explorer& explorer, OperatorModel& operators)
    : m_explorer(explorer)
    , m_operators(operators)
{
}

bool ExplorerFiles::isCode(const QString& path)
{
    return tree::isSourceName(path.toStdString()) || tree::isHeaderName(path.toStdString());
}

Result<> ExplorerFiles::open(const QString& path)
{
    if (isFolder(path.toStdString()) || isCode(path)) {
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

QJsonObject ExplorerFiles::state() const
{
    const std::optional<tiling::Session> session =
        m_operators.folder().isEmpty() ? m_explorer.session() : m_operators.keptSession();
    QJsonObject state{{QStringLiteral("operator"), m_operators.folder()},
                      {QStringLiteral("sessionFile"), m_sessionPath}};
    if (session) {
        tiling::Session stored = *session;
        stored.folder.clear();
        state.insert(u"session", toQString(tiling::sessionText(stored, {})));
    }
    return state;
}

bool ExplorerFiles::restore(const QJsonObject& state)
{
    const QString folder = state[u"operator"].toString();
    if (!folder.isEmpty() && !isFolder(folder.toStdString()))
        return false;
    m_sessionPath = state[u"sessionFile"].toString();
    if (Result<tiling::Session> session =
            tiling::readSession(makeSource({}, state[u"session"].toString().toStdString()))) {
        session->folder = folder.toStdString();
        m_operators.open(std::move(*session));
    } else {
        m_operators.open(folder);
    }
    return !folder.isEmpty();
}

} // namespace opwright::model
