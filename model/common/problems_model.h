#pragma once

#include "core/diagnostic.h"
#include "model/common/location.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// Every page's findings, as one table.
class ProblemsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { MessageColumn, PlaceColumn, RuleColumn, ColumnCount };

    struct Problem
    {
        PageId page;
        QString group;
        Diagnostic diagnostic;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Replaces the findings that `page` last gave for `group`, which is usually a file's path.
    void setProblems(PageId page, const QString& group, Diagnostics diagnostics);
    void clear(PageId page);
    /// Places are shown relative to this folder.
    void setRoot(const QString& root);

    const Problem& problem(int row) const { return m_rows[static_cast<std::size_t>(row)]; }
    int count(Severity severity) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    using Rows = std::vector<Problem>;
    void remove(Rows::iterator first, Rows::iterator last);
    QString place(const Diagnostic& diagnostic) const;

    /// Sorted by page, then group.
    Rows m_rows;
    QString m_root;
};

} // namespace opwright::model
