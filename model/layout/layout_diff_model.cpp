#include "model/layout/layout_diff_model.h"

#include "model/common/strings.h"

namespace opwright::model {
namespace {

/// They are one definition, perhaps before and after an edit.
bool isSameStruct(const layout::StructPtr& first, const layout::StructPtr& second)
{
    return first && second && first->name == second->name && first->scope == second->scope
        && first->source->path() == second->source->path();
}

} // namespace

LayoutDiffModel::LayoutDiffModel(QObject* parent)
    : TableModel({tr("Field"), tr("Left"), tr("Right"), tr("Change")}, parent)
{
}

void LayoutDiffModel::follow(const layout::StructPtr& current, const StructCatalog& catalog)
{
    const auto kept = std::ranges::find_if(catalog.structs(), [&](const layout::StructPtr& each) {
        return isSameStruct(each, m_right.target);
    });
    if (m_keepsRight && isSameStruct(m_left.target, current) && kept != catalog.structs().end()) {
        setSides({current, m_left.rule}, {*kept, m_right.rule});
        return;
    }
    const layout::StructPtr rival = current ? catalog.rivalOf(*current) : nullptr;
    m_keepsRight = rival != nullptr;
    if (rival)
        setSides({current}, {rival});
    else
        setSides({current, layout::Rule::Packed}, {current});
}

void LayoutDiffModel::chooseRight(layout::StructPtr target)
{
    m_keepsRight = true;
    const layout::Rule leftRule = target == m_left.target ? m_left.rule : m_right.rule;
    setSides({m_left.target, leftRule}, {std::move(target), m_right.rule});
}

void LayoutDiffModel::chooseRules(layout::Rule left, layout::Rule right)
{
    m_keepsRight = true;
    setSides({m_left.target, left}, {m_right.target, right});
}

void LayoutDiffModel::setSides(Side left, Side right)
{
    beginResetModel();
    m_left = std::move(left);
    m_right = std::move(right);
    m_comparison = {};
    if (m_left.target && m_right.target)
        m_comparison = layout::compare({m_left.target.get(), m_left.rule},
                                       {m_right.target.get(), m_right.rule});
    endResetModel();
}

QString LayoutDiffModel::summary() const
{
    if (!m_left.target || !m_right.target)
        return {};
    const QString leftSize = toQString(layout::knownText(m_left.target->extent[m_left.rule].size));
    const QString rightSize =
        toQString(layout::knownText(m_right.target->extent[m_right.rule].size));
    if (m_comparison.firstMoved) {
        return tr("The sizes are %1 and %2 bytes. The first field that has moved is %3.")
            .arg(leftSize, rightSize,
                 toQString(m_comparison.fields[*m_comparison.firstMoved].name));
    }
    if (!m_left.target->complete() || !m_right.target->complete())
        return tr("One layout is incomplete. The fields that are known have not moved.");
    return m_comparison.identical
        ? tr("The layouts are identical: %1 bytes.").arg(leftSize)
        : tr("The sizes are %1 and %2 bytes. The fields that both have are in the same places.")
              .arg(leftSize, rightSize);
}

QModelIndex LayoutDiffModel::firstMoved() const
{
    return m_comparison.firstMoved ? index(static_cast<int>(*m_comparison.firstMoved), 0)
                                   : QModelIndex();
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
    return field != nullptr ? toQString(extent.offsetText() + " + " + extent.sizeText())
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
        return side && field != nullptr ? plainToolTip(toQString(field->typeText())) : QVariant();
    case Qt::TextAlignmentRole: return cellAlignment(side);
    case IsSameRole: return row.change == layout::ComparedField::Change::Same;
    case IsFirstMovedRole: return index.row() == firstMoved().row();
    default: return {};
    }
}

QVariant LayoutDiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole && (section == LeftColumn || section == RightColumn))
        return tr("Offset + size");
    return TableModel::headerData(section, orientation, role);
}

} // namespace opwright::model

#include "moc_layout_diff_model.cpp"
