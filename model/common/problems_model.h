#pragma once

#include "core/diagnostic.h"
#include "model/common/location.h"
#include "model/common/table_model.h"

namespace opwright::model {

/// Every page's findings, as one table.
class ProblemsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { MessageColumn, PlaceColumn, RuleColumn };

    struct Problem
    {
        PageId page;
        QString group;
        Diagnostic diagnostic;
    };

    ProblemsModel();

    /// Replaces the findings that `page` last gave for `group`, which is usually a file's path.
    void setProblems(PageId page, const QString& group, Diagnostics diagnostics);
    void clear(PageId page);
    /// Places are shown relative to this folder.
    void setRoot(const QString& root);

    const Problem& problem(int row) const { return m_rows[static_cast<std::size_t>(row)]; }
    int count(Severity severity) const;

    QVariant data(const QModelIndex& index, int role) const override;

private:
    using Rows = std::vector<Problem>;
    std::size_t rows() const override { return m_rows.size(); }
    void remove(Rows::iterator first, Rows::iterator last);
    QString place(const Diagnostic& diagnostic) const;

    /// Sorted by page, then group.
    Rows m_rows;
    QString m_root;
};

} // namespace opwright::model
