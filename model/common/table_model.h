#pragma once

#include <QAbstractTableModel>
#include <QStringList>

namespace opwright::model {

/// A flat table with fixed column headings. A subclass gives its number of rows, and `data`.
class TableModel : public QAbstractTableModel
{
public:
    int rowCount(const QModelIndex& parent = {}) const final;
    int columnCount(const QModelIndex& parent = {}) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    explicit TableModel(QStringList headings, QObject* parent = nullptr);

    virtual std::size_t rows() const = 0;

private:
    QStringList m_headings;
};

/// In a table of ports: true for a cell that a list lacks, or has too many.
inline constexpr int raggedRole = Qt::UserRole;

/// For `Qt::TextAlignmentRole`: numbers stand to the right.
QVariant cellAlignment(bool numeric);

} // namespace opwright::model
