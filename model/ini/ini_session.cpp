#include "model/ini/ini_session.h"

#include "core/files.h"
#include "model/common/strings.h"
#include "tree/names.h"

namespace opwright::model {

IniSession::IniSession(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_files(workspace)
    , m_job(workspace.activity(), tr("Checking ini files"))
{
    connect(&m_files, &OpenFiles::added, this, &IniSession::adopt);
    connect(&m_files, &OpenFiles::removed, this, [this](const Document& text) {
        // Its tab hears of this next, and uses it until then.
        m_inis.extract(text.get()).mapped().release()->deleteLater();
        recheckProject();
    });
    connect(&workspace, &Workspace::projectOpened, this, [this] {
        m_job.cancel();
        m_checked.clear();
        m_symbols.clear();
        m_scope = Scope::All;
        m_wantsFile = true;
        // The project's configuration may have changed.
        for (const auto& [text, ini] : m_inis)
            ini->recheck();
        listProblems();
    });
    connect(&workspace, &Workspace::projectWalked, this, &IniSession::recheckProject);
    connect(&workspace.documents(), &DocumentSet::textChanged, this, [this](const QString& path) {
        if (tree::isIniName(path.toStdString())
            && !m_inis.contains(m_workspace.documents().find(path).get()))
            recheckProject();
    });
}

Result<> IniSession::open(const QString& path)
{
    m_wantsFile = false;
    return m_files.open(path);
}

void IniSession::adopt(const Document& text)
{
    const auto& ini = m_inis[text.get()] =
        std::make_unique<IniDocument>(text, m_workspace.activity(), this);
    connect(ini.get(), &IniDocument::analysed, this, &IniSession::listProblems);
    connect(ini.get(), &IniDocument::failed, this, &IniSession::failed);
    connect(ini.get(), &IniDocument::exported, this, [this](const QStringList& paths) {
        m_workspace.tell(tr("Wrote %1").arg(paths.join(u", ")));
    });
}

void IniSession::check(Scope scope)
{
    m_scope = scope;
    m_tells = true;
    recheckProject();
}

void IniSession::recheckProject()
{
    if (!m_workspace.project())
        return listProblems();
    m_job.start(
        [walk = m_workspace.walk(), snapshot = m_workspace.documents().snapshot(),
         scope = m_scope](const Progress& progress) {
            if (scope == Scope::Changed)
                return ini::checkPaths({walk->root}, {.changedOnly = true}, progress);
            return ini::checkFiles(walk->filesNamed(tree::isIniName), snapshot,
                                   {.listOperators = true}, progress);
        },
        [this](ini::TreeReport report) { take(std::move(report)); });
}

void IniSession::take(ini::TreeReport report)
{
    m_checked = std::move(report.diagnostics);
    for (const Error& failure : report.failures)
        m_checked.push_back(ini::asFinding(failure));
    if (m_scope == Scope::All) {
        m_symbols.clear();
        for (const ini::OperatorPlace& op : report.operators)
            m_symbols.append({toQString(op.name),
                              tr("Operator"),
                              PageId::Ini,
                              {toQString(op.path), {op.line, 1}}});
    }
    listProblems();
    if (std::exchange(m_tells, false)) {
        m_workspace.tell(tr("Ini files checked: %1. Errors: %2. Warnings: %3.")
                             .arg(report.checked)
                             .arg(countOf(m_checked, Severity::Error))
                             .arg(countOf(m_checked, Severity::Warning)));
    }
    // One that is too large for the editor is left to the user to ask for.
    if (std::exchange(m_wantsFile, false) && !m_files.current() && !firstFile().isEmpty())
        static_cast<void>(m_files.open(firstFile()));
}

void IniSession::listProblems()
{
    Diagnostics problems;
    std::set<std::string> analysed;
    for (const auto& [text, ini] : m_inis) {
        if (!ini->isAnalysed())
            continue;
        for (const QString& path : m_workspace.documents().pathsOf(*text))
            analysed.insert({path.toStdString(), realPath(path.toStdString())});
        std::ranges::copy(ini->analysis()->diagnostics, std::back_inserter(problems));
    }
    std::ranges::copy_if(m_checked, std::back_inserter(problems),
                         [&](const Diagnostic& each) { return !analysed.contains(each.file()); });
    m_workspace.problems().setProblems(PageId::Ini, std::move(problems));
}

QString IniSession::firstFile() const
{
    const auto troubled = std::ranges::find_if(
        m_checked, [](const Diagnostic& each) { return !each.file().empty(); });
    if (troubled != m_checked.end())
        return toQString(troubled->file());
    return m_symbols.isEmpty() ? QString() : m_symbols.first().location.path;
}

} // namespace opwright::model

#include "moc_ini_session.cpp"
