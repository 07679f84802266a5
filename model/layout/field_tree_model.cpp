#include "model/layout/field_tree_model.h"

#include "model/common/strings.h"
#include "model/common/table_model.h"

namespace opwright::model {

QString rowKey(const layout::Row& row)
{
    return toQString(row.field != nullptr ? row.path : '@' + layout::knownText(row.extent.offset));
}

void FieldTreeModel::setStruct(layout::StructPtr target)
{
    beginResetModel();
    m_struct = std::move(target);
    m_nodes.clear();
    m_top.clear();
    m_firstMoved.clear();
    if (m_struct) {
        std::vector<layout::Row> packed = rowsOf(*m_struct, layout::Rule::Packed);
        std::erase_if(packed, [](const layout::Row& row) { return row.field == nullptr; });
        auto twin = packed.begin();
        for (layout::Row& row : rowsOf(*m_struct, layout::Rule::Host)) {
            std::vector<int>& siblings = row.parent < 0 ? m_top : m_nodes[row.parent].children;
            Node node{.row = std::move(row), .position = static_cast<int>(siblings.size())};
            siblings.push_back(static_cast<int>(m_nodes.size()));
            if (node.row.field != nullptr) {
                node.packed = (twin++)->extent;
                if (m_firstMoved.isEmpty() && node.packed.offset != node.row.extent.offset)
                    m_firstMoved = rowKey(node.row);
            }
            m_nodes.push_back(std::move(node));
        }
    }
    endResetModel();
}

QModelIndex FieldTreeModel::indexOfKey(const QString& key) const
{
    const auto found =
        std::ranges::find_if(m_nodes, [&](const Node& node) { return rowKey(node.row) == key; });
    return found == m_nodes.end() ? QModelIndex()
                                  : createIndex(found->position, 0, found - m_nodes.begin());
}

const std::vector<int>& FieldTreeModel::childrenOf(const QModelIndex& parent) const
{
    return parent.isValid() ? m_nodes[parent.internalId()].children : m_top;
}

QModelIndex FieldTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, childrenOf(parent)[row])
                                         : QModelIndex();
}

QModelIndex FieldTreeModel::parent(const QModelIndex& child) const
{
    const int parent = child.isValid() ? m_nodes[child.internalId()].row.parent : -1;
    return parent < 0 ? QModelIndex() : createIndex(m_nodes[parent].position, 0, parent);
}

int FieldTreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(childrenOf(parent).size());
}

int FieldTreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QString FieldTreeModel::text(const Node& node, int column) const
{
    const layout::Field* field = node.row.field;
    switch (column) {
    case NameColumn:
        if (field == nullptr)
            return tr("padding");
        return field->inUnion ? tr("%1 (union)").arg(toQString(field->name))
                              : toQString(field->name);
    case TypeColumn: return field != nullptr ? toQString(field->typeText()) : QString();
    case PackedColumn: return field != nullptr ? toQString(node.packed.offsetText()) : QString();
    case OffsetColumn: return toQString(node.row.extent.offsetText());
    default: return toQString(node.row.extent.sizeText());
    }
}

QVariant FieldTreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Node& node = m_nodes[index.internalId()];
    switch (role) {
    case Qt::DisplayRole: return text(node, index.column());
    case KeyRole: return rowKey(node.row);
    case IsPaddingRole: return node.row.field == nullptr;
    case IsFirstMovedRole: return rowKey(node.row) == m_firstMoved;
    case Qt::ToolTipRole:
        if (rowKey(node.row) == m_firstMoved)
            return tr("The first field that the packed struct and the host place differently");
        return plainToolTip(text(node, index.column()));
    case Qt::TextAlignmentRole: return cellAlignment(index.column() >= PackedColumn);
    default: return {};
    }
}

QVariant FieldTreeModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QString offset = m_firstMoved.isEmpty() ? tr("Offset") : tr("Host");
    return QStringList{tr("Field"), tr("Type"), tr("Packed"), offset, tr("Size")}.value(section);
}

} // namespace opwright::model

#include "moc_field_tree_model.cpp"
