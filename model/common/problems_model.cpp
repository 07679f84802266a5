#include "model/common/problems_model.h"

#include "model/common/strings.h"

#include <algorithm>

namespace opwright::model {

ProblemsModel::ProblemsModel()
    : TableModel({tr("Problem"), tr("Place"), tr("Rule")})
{
}

void ProblemsModel::setProblems(PageId page, const QString& group, Diagnostics diagnostics)
{
    const auto old = std::ranges::equal_range(
        m_rows, std::tie(page, group), std::less(),
        [](const Problem& problem) { return std::tuple(problem.page, problem.group); });
    const auto first = static_cast<int>(old.begin() - m_rows.begin());
    remove(old.begin(), old.end());
    if (diagnostics.empty())
        return;
    Rows added;
    added.reserve(diagnostics.size());
    for (Diagnostic& diagnostic : diagnostics)
        added.push_back({page, group, std::move(diagnostic)});
    beginInsertRows({}, first, first + static_cast<int>(added.size()) - 1);
    m_rows.insert(m_rows.begin() + first, std::move_iterator(added.begin()),
                  std::move_iterator(added.end()));
    endInsertRows();
}

void ProblemsModel::clear(PageId page)
{
    const auto old = std::ranges::equal_range(m_rows, page, {}, &Problem::page);
    remove(old.begin(), old.end());
}

void ProblemsModel::remove(Rows::iterator first, Rows::iterator last)
{
    if (first == last)
        return;
    beginRemoveRows({}, static_cast<int>(first - m_rows.begin()),
                    static_cast<int>(last - m_rows.begin()) - 1);
    m_rows.erase(first, last);
    endRemoveRows();
}

void ProblemsModel::setRoot(const QString& root)
{
    beginResetModel();
    m_root = root;
    endResetModel();
}

int ProblemsModel::count(Severity severity) const
{
    return static_cast<int>(std::ranges::count(
        m_rows, severity, [](const Problem& problem) { return problem.diagnostic.severity; }));
}

QString ProblemsModel::place(const Diagnostic& diagnostic) const
{
    const QString text = pathWithin(m_root, toQString(diagnostic.file()));
    const int line = diagnostic.begin().line;
    return line > 0 ? text + u':' + QString::number(line) : text;
}

QVariant ProblemsModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::ToolTipRole)
        return plainToolTip(data(index, Qt::DisplayRole).toString());
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const Diagnostic& diagnostic = problem(index.row()).diagnostic;
    switch (index.column()) {
    case MessageColumn: return toQString(diagnostic.message).replace(u'\n', u' ');
    case PlaceColumn: return place(diagnostic);
    default: return toQString(diagnostic.rule);
    }
}

} // namespace opwright::model

#include "moc_problems_model.cpp"
