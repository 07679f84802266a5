#include "model/layout/layout_diff_model.h"

#include "model/common/strings.h"
#include "model/layout/field_tree_model.h"

namespace opwright::model {

void LayoutDiffModel::setSides(layout::StructPtr left, layout::Rule leftRule,
                               layout::StructPtr right, layout::Rule rightRule)
{
    beginResetModel();
    m_left = std::move(left);
    m_right = std::move(right);
    m_comparison = {};
    m_summary.clear();
    if (m_left && m_right) {
        m_comparison = layout::compare({m_left.get(), leftRule}, {m_right.get(), rightRule});
        m_summary = summarised({m_left.get(), leftRule}, {m_right.get(), rightRule});
    }
    endResetModel();
}

QString LayoutDiffModel::summarised(layout::Side left, layout::Side right) const
{
    const QString leftSize = countText(left.target->extent[left.rule].size);
    const QString rightSize = countText(right.target->extent[right.rule].size);
    if (m_comparison.firstMoved) {
        return tr("%1 bytes against %2. The first field out of place is %3.")
            .arg(leftSize, rightSize,
                 toQString(m_comparison.fields[*m_comparison.firstMoved].name));
    }
    if (!left.target->complete() || !right.target->complete())
        return tr("A layout is incomplete; the fields that are known have not moved.");
    return m_comparison.identical
        ? tr("The layouts are identical: %1 bytes.").arg(leftSize)
        : tr("%1 bytes against %2. No field that both have has moved.").arg(leftSize, rightSize);
}

QModelIndex LayoutDiffModel::firstMoved() const
{
    return m_comparison.firstMoved ? index(static_cast<int>(*m_comparison.firstMoved), 0)
                                   : QModelIndex();
}

int LayoutDiffModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_comparison.fields.size());
}

int LayoutDiffModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString LayoutDiffModel::text(const layout::ComparedField& row, int column)
{
    if (column == NameColumn)
        return toQString(row.name);
    if (column == ChangeColumn) {
        return QStringList{
            {}, tr("moved"), tr("other size"), tr("other type"), tr("only left"), tr("only right")}
            .value(static_cast<int>(row.change));
    }
    const layout::Field* field = column == LeftColumn ? row.left : row.right;
    const layout::Extent& extent = column == LeftColumn ? row.leftExtent : row.rightExtent;
    return field != nullptr
        ? QStringLiteral("%1 + %2").arg(countText(extent.offset), countText(extent.size))
        : QString();
}

QVariant LayoutDiffModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const layout::ComparedField& row = m_comparison.fields[index.row()];
    const bool side = index.column() == LeftColumn || index.column() == RightColumn;
    const layout::Field* field = index.column() == LeftColumn ? row.left : row.right;
    switch (role) {
    case Qt::DisplayRole: return text(row, index.column());
    case Qt::ToolTipRole:
        return side && field != nullptr
            ? QStringLiteral("<nobr>%1</nobr>").arg(toQString(field->typeText()).toHtmlEscaped())
            : QVariant();
    case Qt::TextAlignmentRole:
        return int((side ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case IsSameRole: return row.change == layout::ComparedField::Change::Same;
    case IsFirstMovedRole: return index.row() == firstMoved().row();
    default: return {};
    }
}

QVariant LayoutDiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && (section == LeftColumn || section == RightColumn))
        return tr("Offset + size");
    return role == Qt::DisplayRole
        ? QStringList{tr("Field"), tr("Left"), tr("Right"), tr("Change")}.value(section)
        : QVariant();
}

} // namespace opwright::model

#include "moc_layout_diff_model.cpp"
