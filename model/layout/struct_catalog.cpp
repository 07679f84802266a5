#include "model/layout/struct_catalog.h"

#include "model/common/strings.h"
#include "tree/names.h"

namespace opwright::model {

Location locationOf(const layout::Struct& target)
{
    return {toQString(target.source->path()), target.source->position(target.nameRange.begin)};
}

StructCatalog::StructCatalog(QObject* parent)
    : TableModel({tr("Struct"), tr("Size"), tr("Pad"), tr("File"), QString()}, parent)
{
}

void StructCatalog::setStructs(std::vector<layout::StructPtr> structs,
                               const std::vector<layout::Conflict>& conflicts, const QString& root)
{
    beginResetModel();
    m_structs = std::move(structs);
    std::ranges::stable_partition(m_structs, &layout::Struct::isTilingData);
    m_root = root;
    m_conflicts.clear();
    m_staleCopies.clear();
    for (const layout::Conflict& conflict : conflicts) {
        m_conflicts.emplace(conflict.subject.get(), conflict);
        if (conflict.kind == layout::Conflict::Kind::StaleCopy)
            m_staleCopies.emplace(conflict.other.get(), conflict.subject);
    }
    endResetModel();
}

int StructCatalog::rowOf(const layout::StructPtr& target) const
{
    const auto found = std::ranges::find(m_structs, target);
    return found == m_structs.end() ? -1 : static_cast<int>(found - m_structs.begin());
}

layout::StructPtr StructCatalog::rivalOf(const layout::Struct& target) const
{
    if (const auto copy = m_staleCopies.find(&target); copy != m_staleCopies.end())
        return copy->second;
    const auto found = m_conflicts.find(&target);
    return found == m_conflicts.end() ? nullptr : found->second.other;
}

QString StructCatalog::placeOf(const layout::Struct& target) const
{
    return pathWithin(m_root, toQString(target.source->path()));
}

QVariant StructCatalog::cell(const layout::Struct& target, int column) const
{
    if (column == NameColumn)
        return toQString(target.name);
    if (column == FileColumn)
        return placeOf(target);
    if (column == LabelColumn)
        return QStringLiteral("%1 (%2)").arg(toQString(target.name), placeOf(target));
    if (!target.complete())
        return {};
    return qulonglong{column == SizeColumn ? *target.extent.host.size
                                           : target.padding(layout::Rule::Host)};
}

bool StructCatalog::isTest(const layout::Struct& target) const
{
    return tree::isTestPath(target.source->path(), m_root.toStdString());
}

QString StructCatalog::warningOf(const layout::Struct& target) const
{
    const auto found = m_conflicts.find(&target);
    if (found != m_conflicts.end() && found->second.isFault())
        return toQString(found->second.diagnostic.message);
    const bool fine = target.complete() || !target.isTilingData()
        || target.gaps.front().kind == layout::Gap::Kind::Parameter;
    return fine ? QString() : toQString(target.gaps.front().message);
}

QVariant StructCatalog::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const layout::Struct& target = *m_structs[index.row()];
    const bool numeric = index.column() == SizeColumn || index.column() == PaddingColumn;
    switch (role) {
    case Qt::EditRole: // What a combo box shows and completes.
    case Qt::DisplayRole: {
        const QVariant value = cell(target, index.column());
        return value.isValid() ? value : QStringLiteral("?");
    }
    case SortRole:
        return numeric ? cell(target, index.column()).toULongLong() : cell(target, index.column());
    case SearchRole: return QString(toQString(target.qualifiedName()) + u' ' + placeOf(target));
    case IsTestRole: return isTest(target);
    case WarningRole: return warningOf(target);
    case Qt::ToolTipRole:
        return QStringLiteral("<b>%1</b><br>%2<p>%3</p>")
            .arg(toQString(target.qualifiedName()).toHtmlEscaped(), placeOf(target).toHtmlEscaped(),
                 warningOf(target).toHtmlEscaped());
    case Qt::TextAlignmentRole: return cellAlignment(numeric);
    default: return {};
    }
}

QVariant StructCatalog::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::ToolTipRole && (section == SizeColumn || section == PaddingColumn))
        return section == SizeColumn ? tr("Bytes that the host sends") : tr("Bytes of padding");
    return TableModel::headerData(section, orientation, role);
}

} // namespace opwright::model

#include "moc_struct_catalog.cpp"
