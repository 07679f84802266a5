#pragma once

#include "layout/rows.h"

#include <QAbstractItemModel>

namespace opwright::model {

/// Names a row across the table, the maps and both rules: a field's path, or a padding's offset.
QString rowKey(const layout::Row& row);

/// A struct's fields and padding by the host's layout, with the packed offsets beside them.
class FieldTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        TypeColumn,
        PackedColumn,
        OffsetColumn,
        SizeColumn,
        ColumnCount
    };
    enum Role : std::uint16_t { KeyRole = Qt::UserRole, IsPaddingRole, IsFirstMovedRole };

    using QAbstractItemModel::QAbstractItemModel;

    /// Null empties it.
    void setStruct(layout::StructPtr target);
    QModelIndex indexOfKey(const QString& key) const;
    /// The key of the first field that the two rules place differently; empty if there is none.
    const QString& firstMoved() const { return m_firstMoved; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Node
    {
        layout::Row row;
        layout::Extent packed;
        std::vector<int> children;
        /// Among its parent's children.
        int position = 0;
    };

    const std::vector<int>& childrenOf(const QModelIndex& parent) const;
    QString text(const Node& node, int column) const;

    layout::StructPtr m_struct;
    std::vector<Node> m_nodes;
    std::vector<int> m_top;
    QString m_firstMoved;
};

} // namespace opwright::model
