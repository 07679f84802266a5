#include "model/common/workspace.h"

#include "model/common/page_for_file.h"
#include "model/common/strings.h"
#include "model/documents/file_labels.h"
#include "tree/project_settings.h"

namespace opwright::model {

Workspace::Workspace(QObject* parent)
    : QObject(parent)
    , m_walkJob(m_activity, tr("Reading the project"))
{
    connect(&m_documents, &DocumentSet::textChanged, this, [this](const QString& path) {
        if (const std::string file = path.toStdString(); fileNameOf(file) == tree::settingsFileName
            || fileNameOf(file) == tree::iniSettingsFileName)
            m_changedSettings = m_documents.find(path);
        followSettings();
    });
    connect(&m_documents, &DocumentSet::unsavedChanged, this, &Workspace::followSettings,
            Qt::QueuedConnection);
    connect(&m_documents, &DocumentSet::failed, this, [this](const Error& error) {
        tell(tr("Unsaved edits cannot be stored for crash recovery: %1")
                 .arg(toQString(error.message)));
    });
}

void Workspace::setRoot(const QString& root)
{
    m_rootIsNew = m_root != root;
    if (m_rootIsNew && !m_root.isEmpty())
        Q_EMIT projectClosing();
    m_root = root;
    m_project.reset();
    m_problems.setRoot(root);
    m_walkJob.start(
        [folder = root.toStdString()](const Progress& progress) {
            auto project = std::make_shared<Project>();
            project->tree = tree::walk(folder, progress);
            project->operators = tree::operatorsOf(project->tree, progress);
            return project;
        },
        [this](std::shared_ptr<const Project> project) {
            m_project = std::move(project);
            if (!m_project->tree.errors.empty())
                tell(toQString(m_project->tree.errors.front().message));
            Q_EMIT projectWalked();
        });
    Q_EMIT projectOpened();
}

void Workspace::followSettings()
{
    // They bear on every file, so the project is read again, but only once they are saved.
    if (m_changedSettings && !m_changedSettings->isModified() && !m_root.isEmpty()) {
        m_changedSettings.reset();
        setRoot(m_root);
    }
}

bool Workspace::leavesBehind(const QString& path) const
{
    return m_rootIsNew && !liesWithin(m_root, path);
}

std::shared_ptr<const tree::Tree> Workspace::walk() const
{
    return m_project ? std::shared_ptr<const tree::Tree>(m_project, &m_project->tree) : nullptr;
}

void Workspace::show(PageId page, const Location& location)
{
    // A lesson's location is its id.
    const bool isPath = location.path.startsWith(u'/');
    Q_EMIT showRequested(
        page, {isPath ? speltWithin(m_root, location.path) : location.path, location.position});
}

void Workspace::open(const Location& location)
{
    show(pageForFile(location.path), location);
}

void Workspace::applyFix(const Diagnostic& diagnostic)
{
    const Result<Document> document = m_documents.open(toQString(diagnostic.file()));
    if (!document)
        tell(toQString(document.error().message));
    else if (!(*document)->applyFix(diagnostic))
        tell(tr("The fix was not applied: the text has changed since, or is read-only."));
}

} // namespace opwright::model

#include "moc_workspace.cpp"
