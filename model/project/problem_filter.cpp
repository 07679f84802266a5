#include "model/project/problem_filter.h"

#include "core/files.h"

namespace opwright::model {

ProblemFilter::ProblemFilter(ProblemsModel& problems, QObject* parent)
    : QSortFilterProxyModel(parent)
    , m_problems(problems)
{
    setFilterKeyColumn(-1);
    setFilterCaseSensitivity(Qt::CaseInsensitive);
    setSourceModel(&problems);
    QSortFilterProxyModel::sort(0);
}

void ProblemFilter::setShown(Severity severity, bool shown)
{
    if (shown)
        m_hidden.erase(severity);
    else
        m_hidden.insert(severity);
    invalidate();
}

void ProblemFilter::setCurrentFile(const QString& path)
{
    const std::string real = path.isEmpty() ? std::string() : realPath(path.toStdString());
    if (std::exchange(m_current, real) == real)
        return;
    if (real != m_visited) {
        m_first = real;
        m_visited.clear();
    }
    invalidate();
}

void ProblemFilter::setCurrentFileOnly(bool only)
{
    m_currentOnly = only;
    invalidate();
}

void ProblemFilter::visit(const QModelIndex& index)
{
    m_visited = problem(index).source ? realPath(problem(index).file()) : std::string();
}

const Diagnostic& ProblemFilter::problem(const QModelIndex& index) const
{
    return m_problems.problem(mapToSource(index).row());
}

PageId ProblemFilter::pageOf(const QModelIndex& index) const
{
    return m_problems.pageOf(mapToSource(index).row());
}

bool ProblemFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    return !m_hidden.contains(m_problems.problem(row).severity)
        && (!m_currentOnly || m_problems.isAbout(row, m_current))
        && QSortFilterProxyModel::filterAcceptsRow(row, parent);
}

bool ProblemFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    const auto rank = [this](int row) { return std::pair(!m_problems.isAbout(row, m_first), row); };
    return rank(left.row()) < rank(right.row());
}

} // namespace opwright::model
