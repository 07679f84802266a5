#pragma once

#include "model/common/problems_model.h"

#include <QSortFilterProxyModel>

#include <set>

namespace opwright::model {

/// The problems that the user chose to see.
class ProblemFilter : public QSortFilterProxyModel
{
public:
    explicit ProblemFilter(ProblemsModel& problems, QObject* parent = nullptr);

    void setShown(Severity severity, bool shown);
    /// Nothing stands for every page.
    void setPage(std::optional<PageId> page);
    const ProblemsModel::Problem& problem(const QModelIndex& index) const;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    ProblemsModel& m_problems;
    std::set<Severity> m_hidden;
    std::optional<PageId> m_page;
};

} // namespace opwright::model
