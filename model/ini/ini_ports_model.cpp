#include "model/ini/ini_ports_model.h"

#include "core/text.h"
#include "model/common/strings.h"
#include "model/common/table_model.h"

namespace opwright::model {

void IniPortsModel::setOperator(std::shared_ptr<const ini::Analysis> analysis,
                                const ini::Operator* op)
{
    beginResetModel();
    m_analysis = std::move(analysis);
    m_grid = op != nullptr ? ini::portGrid(*op, m_analysis->file->dialect) : ini::PortGrid();
    m_columns = 0;
    for (const ini::PortRow& row : m_grid.rows)
        m_columns = std::max(m_columns, row.cells.size());
    endResetModel();
}

Position IniPortsModel::placeOf(const QModelIndex& index) const
{
    const ini::File& file = *m_analysis->file;
    const ini::PortRow& row = rowAt(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    const bool written = column < row.cells.size() && file.inSource(row.cells[column]);
    return file.source->position(file.rangeOf(written ? row.cells[column] : row.entry->key).begin);
}

int IniPortsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_grid.rows.size());
}

int IniPortsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns);
}

QVariant IniPortsModel::data(const QModelIndex& index, int role) const
{
    const ini::PortRow& row = rowAt(index.row());
    const auto column = static_cast<std::size_t>(index.column());
    const bool present = column < row.cells.size();
    const bool ragged = m_grid.combinations > 0 && present != (column < m_grid.combinations);
    if (role == raggedRole)
        return ragged;
    if (role != Qt::DisplayRole)
        return {};
    if (!present)
        return ragged ? tr("missing") : QString();
    const QString cell = toQString(abridged(row.cells[column]));
    return ragged ? tr("%1 (extra)").arg(cell) : cell;
}

QVariant IniPortsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DisplayRole && orientation == Qt::Vertical && section >= 0
        && section < rowCount())
        return toQString(abridged(rowAt(section).entry->key));
    return QAbstractTableModel::headerData(section, orientation, role);
}

} // namespace opwright::model

#include "moc_ini_ports_model.cpp"
