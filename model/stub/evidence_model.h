#pragma once

#include "channel/verdict.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// What a verdict rests on, then the instructions that use no unit and the missing includes.
class EvidenceModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { UnitColumn, TextColumn, CountColumn, PlaceColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null empties the table.
    void setVerdict(const channel::Verdict* verdict);
    const channel::Evidence& evidence(int row) const
    {
        return m_rows[static_cast<std::size_t>(row)];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void addRows(const channel::Verdict& verdict);

    std::vector<channel::Evidence> m_rows;
};

} // namespace opwright::model
