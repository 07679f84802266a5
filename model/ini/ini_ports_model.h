#pragma once

#include "ini/analysis.h"
#include "ini/port_grid.h"

#include <QAbstractTableModel>

namespace opwright::model {

/// One operator's dtype and format lists: a row for each list, a column for each combination.
class IniPortsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// `op` belongs to `analysis`, or is null.
    void setOperator(std::shared_ptr<const ini::Analysis> analysis, const ini::Operator* op);
    /// Where a cell is written, or else its list.
    Position placeOf(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const ini::PortRow& rowAt(int row) const { return m_grid.rows[static_cast<std::size_t>(row)]; }

    std::shared_ptr<const ini::Analysis> m_analysis;
    ini::PortGrid m_grid;
    std::size_t m_columns = 0;
};

} // namespace opwright::model
