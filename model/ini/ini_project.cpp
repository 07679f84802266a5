#include "model/ini/ini_project.h"

#include "ini/analysis.h"
#include "model/common/strings.h"

namespace opwright::model {

IniProject::IniProject(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_job(workspace.activity(), tr("Checking ini files"))
{
    connect(&workspace, &Workspace::projectOpened, this, [this] {
        m_suggests = true;
        check(Scope::All);
    });
}

void IniProject::check(Scope scope)
{
    m_scope = scope;
    if (m_workspace.root().isEmpty())
        return;
    m_job.start(
        [root = m_workspace.root().toStdString(), scope](const Progress& progress) {
            return ini::checkPaths(
                {root}, {.changedOnly = scope == Scope::Changed, .listOperators = true}, progress);
        },
        [this](ini::TreeReport report) { take(std::move(report)); });
}

void IniProject::take(ini::TreeReport report)
{
    const QString summary =
        tr("Ini files checked: %1. Errors: %2. Warnings: %3.")
            .arg(report.checked)
            .arg(countOf(report.diagnostics, Severity::Error) + report.failures.size())
            .arg(countOf(report.diagnostics, Severity::Warning));
    for (auto& [path, diagnostics] : m_onDisk)
        diagnostics.clear();
    for (const Error& failure : report.failures)
        report.diagnostics.push_back(ini::asFinding(failure));
    for (Diagnostic& diagnostic : report.diagnostics)
        m_onDisk[toQString(diagnostic.file())].push_back(std::move(diagnostic));
    for (const auto& [path, diagnostics] : m_onDisk) {
        if (!m_open.contains(path))
            m_workspace.problems().setProblems(PageId::Ini, path, diagnostics);
    }
    std::erase_if(m_onDisk, [](const auto& file) { return file.second.empty(); });
    if (m_scope == Scope::All) {
        m_symbols.clear();
        for (const ini::OperatorPlace& op : report.operators)
            m_symbols.append({toQString(op.name),
                              tr("Operator"),
                              PageId::Ini,
                              {toQString(op.path), {op.line, 1}}});
    }
    m_workspace.tell(summary);
    if (const QString path = firstFile(); std::exchange(m_suggests, false) && !path.isEmpty())
        Q_EMIT suggested(path);
}

void IniProject::setOpenFindings(const QString& path, Diagnostics diagnostics)
{
    if (!m_open.contains(path))
        m_open.append(path);
    m_workspace.problems().setProblems(PageId::Ini, path, std::move(diagnostics));
}

void IniProject::forgetOpen(const QString& path)
{
    m_open.removeAll(path);
    m_workspace.problems().setProblems(PageId::Ini, path, {});
    refresh();
}

QString IniProject::firstFile() const
{
    // Failures, which have no file, come first under the empty path.
    if (const auto troubled = m_onDisk.upper_bound(QString()); troubled != m_onDisk.end())
        return troubled->first;
    return m_symbols.isEmpty() ? QString() : m_symbols.first().location.path;
}

} // namespace opwright::model

#include "moc_ini_project.cpp"
