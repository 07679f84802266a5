#pragma once

#include "model/common/problems_model.h"

#include <QSortFilterProxyModel>

#include <set>

namespace opwright::model {

/// The findings that the user chose to see, the current file's first.
class ProblemFilter : public QSortFilterProxyModel
{
public:
    explicit ProblemFilter(ProblemsModel& problems, QObject* parent = nullptr);

    void setShown(Severity severity, bool shown);
    /// Empty for none.
    void setCurrentFile(const QString& path);
    void setCurrentFileOnly(bool only);
    /// The user goes to this row's finding. The rows then keep their order, so that the next one
    /// is still below it.
    void visit(const QModelIndex& index);

    const Diagnostic& problem(const QModelIndex& index) const;
    PageId pageOf(const QModelIndex& index) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    ProblemsModel& m_problems;
    std::set<Severity> m_hidden;
    /// Real paths, or empty.
    std::string m_current;
    std::string m_first;
    std::string m_visited;
    bool m_currentOnly = false;
};

} // namespace opwright::model
