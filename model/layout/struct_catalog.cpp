#include "model/layout/struct_catalog.h"

#include "layout/source/header_index.h"
#include "model/common/strings.h"

namespace opwright::model {

Location locationOf(const layout::Struct& target)
{
    return {toQString(target.source->path()), target.source->position(target.nameRange.begin)};
}

void StructCatalog::setStructs(std::vector<layout::StructPtr> structs,
                               const std::vector<layout::Conflict>& conflicts, const QString& root)
{
    beginResetModel();
    m_structs = std::move(structs);
    std::ranges::stable_partition(m_structs, &layout::Struct::isTilingData);
    m_root = root;
    m_conflicts.clear();
    for (const layout::Conflict& conflict : conflicts)
        m_conflicts.emplace(conflict.subject.get(), conflict);
    endResetModel();
}

int StructCatalog::rowOf(const layout::StructPtr& target) const
{
    const auto found = std::ranges::find(m_structs, target);
    return found == m_structs.end() ? -1 : static_cast<int>(found - m_structs.begin());
}

layout::StructPtr StructCatalog::rivalOf(const layout::Struct& target) const
{
    const auto found = m_conflicts.find(&target);
    return found == m_conflicts.end() ? nullptr : found->second.other;
}

QString StructCatalog::placeOf(const layout::Struct& target) const
{
    const QString path = toQString(target.source->path());
    return !m_root.isEmpty() && path.startsWith(m_root + u'/') ? path.mid(m_root.size() + 1) : path;
}

int StructCatalog::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_structs.size());
}

int StructCatalog::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant StructCatalog::cell(const layout::Struct& target, int column) const
{
    if (column == NameColumn) {
        const QString name = toQString(target.name);
        return isTest(target) ? tr("%1 (test)").arg(name) : name;
    }
    if (!target.complete())
        return {};
    return qulonglong{column == SizeColumn ? *target.extent.host.size
                                           : target.padding(layout::Rule::Host)};
}

bool StructCatalog::isTest(const layout::Struct& target) const
{
    return layout::isTestPath(target.source->path(), m_root.toStdString());
}

QString StructCatalog::warningOf(const layout::Struct& target) const
{
    const auto found = m_conflicts.find(&target);
    if (found != m_conflicts.end() && found->second.diagnostic.severity != Severity::Note)
        return toQString(found->second.diagnostic.message);
    return target.complete() || !target.isTilingData() ? QString()
                                                       : toQString(target.gaps.front().message);
}

QVariant StructCatalog::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const layout::Struct& target = *m_structs[index.row()];
    switch (role) {
    case Qt::EditRole: // What a combo box shows and completes.
    case Qt::DisplayRole: {
        const QVariant value = cell(target, index.column());
        return value.isValid() ? value : QStringLiteral("?");
    }
    case SortRole:
        return index.column() == NameColumn ? cell(target, NameColumn)
                                            : cell(target, index.column()).toULongLong();
    case SearchRole: return QString(toQString(target.qualifiedName()) + u' ' + placeOf(target));
    case IsTestRole: return isTest(target);
    case WarningRole: return warningOf(target);
    case Qt::ToolTipRole:
        return QStringLiteral("<b>%1</b><br>%2<p>%3</p>")
            .arg(toQString(target.qualifiedName()).toHtmlEscaped(), placeOf(target).toHtmlEscaped(),
                 warningOf(target).toHtmlEscaped());
    case Qt::TextAlignmentRole:
        return int((index.column() == NameColumn ? Qt::AlignLeft : Qt::AlignRight)
                   | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant StructCatalog::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Struct"), tr("Size"), tr("Pad")}.value(section);
    if (role == Qt::ToolTipRole && section != NameColumn)
        return section == SizeColumn ? tr("Bytes that the host sends") : tr("Bytes of padding");
    return {};
}

} // namespace opwright::model

#include "moc_struct_catalog.cpp"
