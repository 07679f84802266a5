#include "model/project/project_check.h"

#include "check/check.h"
#include "core/rule_list.h"
#include "model/common/strings.h"
#include "model/documents/file_labels.h"

namespace opwright::model {
namespace {

/// The Ini page lists these itself, in the dialect that the user chose there.
Diagnostics withoutIniFindings(Diagnostics findings)
{
    std::erase_if(findings, [](const Diagnostic& finding) {
        return std::ranges::any_of(allRules(), [&](const ListedRule& listed) {
            return listed.part == "ini" && listed.rule->name == finding.rule;
        });
    });
    return findings;
}

} // namespace

ProjectCheck::ProjectCheck(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_wholeJob(workspace.activity(), tr("Checking the operators"))
    , m_changeJob(workspace.activity(), tr("Checking the operator"))
    , m_guestJob(workspace.activity(), tr("Checking the operator"))
{
    connect(&workspace, &Workspace::projectOpened, this, &ProjectCheck::clear);
    connect(&workspace, &Workspace::projectWalked, this, &ProjectCheck::checkAll);
    connect(&workspace, &Workspace::currentFileChanged, this, &ProjectCheck::watchOperatorOf);
    connect(&workspace.documents(), &DocumentSet::textChanged, this, [this](const QString& path) {
        recheck(operatorsOf(path));
        checkGuest();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { recheck(m_watched); });
}

void ProjectCheck::clear()
{
    m_wholeJob.cancel();
    m_changeJob.cancel();
    m_guestJob.cancel();
    m_findings.clear();
    m_guestFindings.clear();
    if (m_workspace.leavesBehind(m_currentFile))
        m_currentFile.clear();
    m_waiting.clear();
    m_watched.clear();
    watchFiles();
    list();
}

void ProjectCheck::checkAll()
{
    m_wholeJob.start(
        [project = m_workspace.project(),
         snapshot = m_workspace.documents().snapshot()](const Progress& progress) {
            std::vector<Diagnostics> all =
                check::checkOperators(project->operators, snapshot, progress);
            for (Diagnostics& findings : all)
                findings = withoutIniFindings(std::move(findings));
            return all;
        },
        [this](std::vector<Diagnostics> all) {
            // What was checked meanwhile is newer.
            for (std::size_t index = 0; index < all.size(); ++index)
                m_findings.try_emplace(index, std::move(all[index]));
            list();
        });
    watchOperatorOf(m_currentFile);
}

ProjectCheck::OperatorIndices ProjectCheck::operatorsOf(const QString& path) const
{
    if (!m_workspace.project())
        return {};
    const std::vector<tree::Operator>& operators = m_workspace.project()->operators;
    const std::string file = speltWithin(m_workspace.root(), path).toStdString();
    // The folders ascend, so the last one around the file is the nearest.
    const auto owner = std::find_if(operators.rbegin(), operators.rend(), [&](const auto& each) {
        return file.starts_with(each.folder) && file[each.folder.size()] == '/';
    });
    OperatorIndices found;
    if (owner != operators.rend())
        found.insert(static_cast<std::size_t>(operators.rend() - owner) - 1);
    for (const auto& [index, findings] : m_findings) {
        if (std::ranges::count(findings, file, &Diagnostic::file) > 0)
            found.insert(index);
    }
    return found;
}

void ProjectCheck::recheck(const OperatorIndices& changed)
{
    if (changed.empty())
        return;
    m_waiting.insert(changed.begin(), changed.end());
    m_changeJob.start(
        [project = m_workspace.project(), indices = m_waiting,
         snapshot = m_workspace.documents().snapshot()](const Progress& progress) {
            std::map<std::size_t, Diagnostics> checked;
            for (const std::size_t index : indices) {
                tree::Operator target = project->operators[index];
                std::erase_if(target.files,
                              [](const auto& file) { return !isRegularFile(file.path); });
                checked[index] =
                    withoutIniFindings(check::checkOperator(target, snapshot, progress));
            }
            return checked;
        },
        [this](std::map<std::size_t, Diagnostics> checked) {
            bool wasAndIsClean = true;
            for (auto& [index, findings] : checked) {
                wasAndIsClean = wasAndIsClean && findings.empty() && m_findings[index].empty();
                m_findings[index] = std::move(findings);
            }
            if (!wasAndIsClean)
                list();
            watchFiles();
            for (const std::size_t index : std::exchange(m_waiting, {}))
                Q_EMIT rechecked(toQString(m_workspace.project()->operators[index].folder));
        });
}

void ProjectCheck::watchOperatorOf(const QString& path)
{
    if (path.isEmpty())
        return;
    m_currentFile = path;
    checkGuest();
    if (OperatorIndices now = operatorsOf(path); now != m_watched) {
        m_watched = std::move(now);
        watchFiles();
        // It may have changed while it was not watched.
        if (!m_wholeJob.isBusy())
            recheck(m_watched);
    }
}

void ProjectCheck::watchFiles()
{
    // A file that is replaced is no longer watched, so all are named again.
    if (const QStringList watched = m_watcher.files(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const std::size_t index : m_watched) {
        for (const tree::OperatorFile& file : m_workspace.project()->operators[index].files) {
            if (file.part < tree::Part::Tests && isRegularFile(file.path))
                m_watcher.addPath(toQString(file.path));
        }
    }
}

void ProjectCheck::checkGuest()
{
    if (m_currentFile.isEmpty() || liesWithin(m_workspace.root(), m_currentFile)) {
        m_guestJob.cancel();
        if (!std::exchange(m_guestFindings, {}).empty())
            list();
        return;
    }
    m_guestJob.start(
        [path = m_currentFile.toStdString(),
         snapshot = m_workspace.documents().snapshot()](const Progress& progress) {
            // The folder of a file in no operator may be as large as the user's home.
            const auto found = tree::findOperatorFolder(path) ? tree::operatorsAt(path, progress)
                                                              : std::vector<tree::Operator>();
            return found && !found->empty()
                ? withoutIniFindings(check::checkOperator(found->front(), snapshot, progress))
                : Diagnostics();
        },
        [this](Diagnostics findings) {
            m_guestFindings = std::move(findings);
            list();
        });
}

void ProjectCheck::list()
{
    Diagnostics all = m_guestFindings;
    for (const auto& [index, findings] : m_findings)
        all.insert(all.end(), findings.begin(), findings.end());
    m_workspace.problems().setProblems(PageId::Files, std::move(all));
}

} // namespace opwright::model

#include "moc_project_check.cpp"
