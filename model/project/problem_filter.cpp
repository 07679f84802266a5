#include "model/project/problem_filter.h"

namespace opwright::model {

ProblemFilter::ProblemFilter(ProblemsModel& problems, QObject* parent)
    : QSortFilterProxyModel(parent)
    , m_problems(problems)
{
    setFilterKeyColumn(-1);
    setFilterCaseSensitivity(Qt::CaseInsensitive);
    setSourceModel(&problems);
}

void ProblemFilter::setShown(Severity severity, bool shown)
{
    if (shown)
        m_hidden.erase(severity);
    else
        m_hidden.insert(severity);
    invalidate();
}

void ProblemFilter::setPage(std::optional<PageId> page)
{
    m_page = page;
    invalidate();
}

const ProblemsModel::Problem& ProblemFilter::problem(const QModelIndex& index) const
{
    return m_problems.problem(mapToSource(index).row());
}

bool ProblemFilter::filterAcceptsRow(int row, const QModelIndex& parent) const
{
    const ProblemsModel::Problem& candidate = m_problems.problem(row);
    return !m_hidden.contains(candidate.diagnostic.severity)
        && m_page.value_or(candidate.page) == candidate.page
        && QSortFilterProxyModel::filterAcceptsRow(row, parent);
}

} // namespace opwright::model
