#include "model/stub/stub_session.h"

#include "check/suppression.h"
#include "core/rules/unreadable.h"
#include "model/common/strings.h"

namespace opwright::model {

StubSession::StubSession(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_table(workspace)
    , m_kernel(workspace)
    , m_form(workspace.activity())
{
    const auto survey = [this] { m_table.survey(m_kernel.request()); };
    connect(&workspace, &Workspace::projectOpened, this, &StubSession::enterProject);
    connect(&workspace, &Workspace::projectWalked, this, survey);
    connect(&m_kernel, &KernelFile::requestChanged, this, survey);
    connect(&workspace.documents(), &DocumentSet::textChanged, this, &StubSession::noteChange);
    connect(&m_table, &KernelTable::surveyed, this, &StubSession::openFirstKernel);
    connect(&m_table, &KernelTable::surveyed, this, &StubSession::listProblems);
    connect(&m_kernel, &KernelFile::verdictChanged, this, &StubSession::listProblems);
    connect(&m_kernel, &KernelFile::entryChosen, &m_form, &StubForm::fillFrom);
    connect(&m_kernel, &KernelFile::entryLost, &m_form, &StubForm::forgetEntry);
}

void StubSession::open(const Location& location)
{
    openKernel(location);
    Q_EMIT placeWanted();
}

void StubSession::preview(const QString& path)
{
    openKernel({path, {}});
}

void StubSession::openKernel(const Location& location, const QString& include)
{
    if (location.path != m_kernel.path() && std::exchange(m_tableIsBehind, false))
        m_table.survey(m_kernel.request());
    m_kernel.open(location, include);
}

void StubSession::showEvidence(const channel::Evidence& fact)
{
    if (!fact.source)
        return;
    m_kernel.show(toQString(fact.source->path()), fact.position());
    Q_EMIT placeWanted();
}

void StubSession::reveal(const Diagnostic& diagnostic)
{
    // A finding may lie in an include, and then its kernel is the one that has it.
    const auto has = [&](const Result<channel::Verdict>& verdict) {
        return verdict
            && std::ranges::count(verdict->diagnostics, diagnostic.source, &Diagnostic::source) > 0;
    };
    const QString file = toQString(diagnostic.file());
    QString kernel = file;
    const auto row = std::ranges::find_if(m_table.kernels(), has, &channel::SurveyRow::verdict);
    if (m_kernel.verdict() && has(*m_kernel.verdict()))
        kernel = m_kernel.path();
    else if (row != m_table.kernels().end())
        kernel = toQString(row->path);
    openKernel({kernel, diagnostic.begin()}, file);
    Q_EMIT placeWanted();
}

void StubSession::enterProject()
{
    m_tableIsBehind = false;
    m_table.clear();
    if (m_kernel.path().isEmpty() || !m_workspace.leavesBehind(m_kernel.path()))
        return m_kernel.reload();
    m_kernel.close();
    m_form.forgetEntry();
}

void StubSession::openFirstKernel()
{
    if (m_kernel.path().isEmpty() && !m_table.kernels().empty())
        preview(toQString(m_table.kernels().front().path));
}

void StubSession::noteChange(const QString& path)
{
    if (m_kernel.shown() && m_kernel.shown()->path() == path)
        m_tableIsBehind = true;
    else if (m_table.indexOf(path).isValid())
        m_table.survey(m_kernel.request());
}

void StubSession::listProblems()
{
    Diagnostics problems;
    const auto add = [&](const std::string& path, const Result<channel::Verdict>& verdict) {
        if (verdict)
            std::ranges::copy(verdict->diagnostics, std::back_inserter(problems));
        else
            problems.push_back(
                rules::unreadable.finding(verdict.error().message, makeSource(path, {})));
    };
    const bool known = m_kernel.verdict() && *m_kernel.verdict();
    const std::string open = known ? m_kernel.path().toStdString() : std::string();
    if (known)
        add(open, *m_kernel.verdict());
    for (const channel::SurveyRow& row : m_table.kernels()) {
        if (row.path != open)
            add(row.path, row.verdict);
    }
    m_workspace.problems().setProblems(PageId::Stub,
                                       check::withoutTurnedOff(std::move(problems),
                                                               m_workspace.root().toStdString(),
                                                               m_workspace.documents().snapshot()));
}

} // namespace opwright::model

#include "moc_stub_session.cpp"
