#include "model/stub/stub_session.h"

#include "model/common/strings.h"

#include <QFileInfo>

namespace opwright::model {

StubSession::StubSession(Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_table(workspace)
    , m_kernel(workspace)
    , m_form(workspace.activity())
{
    connect(&workspace, &Workspace::projectOpened, this, &StubSession::surveyProject);
    connect(&m_table, &KernelTable::surveyed, this, &StubSession::openFirstKernel);
    connect(&m_kernel, &KernelFile::entryChosen, &m_form, &StubForm::fillFrom);
    connect(&m_kernel, &KernelFile::requestChanged, this, [this] {
        if (!m_table.folder().isEmpty())
            m_table.survey(m_table.folder(), m_kernel.request());
    });
}

void StubSession::open(const Location& location)
{
    m_wantsKernel = QFileInfo(location.path).isDir();
    if (!m_wantsKernel) {
        m_kernel.open(location);
        Q_EMIT placeWanted();
        return;
    }
    m_table.survey(location.path, m_kernel.request());
    Q_EMIT folderOpened();
}

void StubSession::preview(const QString& path)
{
    m_wantsKernel = false;
    m_kernel.open({path, {}});
}

void StubSession::showEvidence(const channel::Evidence& fact)
{
    if (!fact.source)
        return;
    m_kernel.show(fact.source, fact.position());
    Q_EMIT placeWanted();
}

void StubSession::reveal(const Diagnostic& diagnostic)
{
    m_wantsKernel = false;
    const QString file = toQString(diagnostic.file());
    // A problem may lie in an include; its group is the kernel that includes it.
    QString kernel = file;
    const ProblemsModel& problems = m_workspace.problems();
    for (int row = 0; row < problems.rowCount(); ++row) {
        const ProblemsModel::Problem& problem = problems.problem(row);
        if (problem.page == PageId::Stub && problem.diagnostic.source == diagnostic.source)
            kernel = problem.group;
    }
    m_kernel.open({kernel, diagnostic.begin()}, file == kernel ? nullptr : diagnostic.source);
    Q_EMIT placeWanted();
}

void StubSession::surveyProject()
{
    m_workspace.problems().clear(PageId::Stub);
    m_wantsKernel = !m_kernel.path().startsWith(m_workspace.root() + u'/');
    if (!m_wantsKernel)
        m_kernel.reload();
    m_table.survey(m_workspace.root(), m_kernel.request());
}

void StubSession::openFirstKernel()
{
    if (m_wantsKernel && m_table.rowCount() > 0)
        preview(m_table.index(0, 0).data(KernelTable::PathRole).toString());
}

} // namespace opwright::model

#include "moc_stub_session.cpp"
