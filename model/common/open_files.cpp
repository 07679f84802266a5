#include "model/common/open_files.h"

#include "model/documents/file_labels.h"

namespace opwright::model {

OpenFiles::OpenFiles(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::projectOpened, this, &OpenFiles::enterProject);
    connect(&workspace.documents(), &DocumentSet::unsavedChanged, this, &OpenFiles::titlesChanged);
}

QStringList OpenFiles::titles() const
{
    return titlesOf(m_open);
}

Result<> OpenFiles::open(const QString& path)
{
    return m_workspace.documents().open(path).map([this](const Document& document) {
        if (!m_open.contains(document)) {
            m_open.append(document);
            Q_EMIT added(document);
            Q_EMIT titlesChanged();
        }
        setCurrent(m_open.indexOf(document));
    });
}

void OpenFiles::setCurrent(qsizetype index)
{
    if (std::exchange(m_current, m_open.value(index)) != m_open.value(index))
        Q_EMIT currentChanged();
}

void OpenFiles::close(const TextDocument& document)
{
    const qsizetype index = m_open.indexOf(document.shared_from_this());
    if (index < 0)
        return;
    const Document closed = m_open.takeAt(index);
    if (closed == m_current)
        setCurrent(std::min(index, m_open.size() - 1));
    Q_EMIT removed(closed);
    Q_EMIT titlesChanged();
}

void OpenFiles::enterProject()
{
    for (const Document& document : QList(m_open)) {
        if (m_workspace.leavesBehind(document->path()))
            close(*document);
    }
}

} // namespace opwright::model

#include "moc_open_files.cpp"
