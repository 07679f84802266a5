#include "model/definition/combinations_model.h"

#include "model/common/strings.h"
#include "model/common/table_model.h"

namespace opwright::model {

void CombinationsModel::setView(const DefinitionDocument::View& view)
{
    beginResetModel();
    m_signature = view.definition != nullptr ? tree::signatureOf(*view.definition, view.config)
                                             : tree::Signature();
    m_rows = 0;
    m_showsFormats = false;
    for (int column = 0; column < columnCount(); ++column) {
        const tree::Port& port = portAt(column);
        m_rows = std::max({m_rows, static_cast<int>(port.dtypes.items.size()),
                           static_cast<int>(port.formats.items.size())});
        m_showsFormats = m_showsFormats || m_signature.combinations == 0
            || std::ranges::any_of(port.formats.items,
                                   [](const tree::Word& format) { return format.text != "ND"; });
    }
    endResetModel();
}

const tree::Port& CombinationsModel::portAt(int column) const
{
    const auto index = static_cast<std::size_t>(column);
    const std::size_t inputs = m_signature.inputs.size();
    return index < inputs ? m_signature.inputs[index] : m_signature.outputs[index - inputs];
}

QStringList CombinationsModel::portNames() const
{
    QStringList names;
    for (int column = 0; column < columnCount(); ++column)
        names.append(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
    return names;
}

Location CombinationsModel::placeOf(const QModelIndex& index) const
{
    const tree::Port& port = portAt(index.column());
    const auto row = static_cast<std::size_t>(index.row());
    const bool written = row < port.dtypes.items.size() && port.dtypes.items[row].place.source;
    const tree::Place& place = written ? port.dtypes.items[row].place : port.name.place;
    if (!place.source)
        return {};
    return {toQString(place.source->path()), place.source->position(place.range.begin)};
}

int CombinationsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int CombinationsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid()
        ? 0
        : static_cast<int>(m_signature.inputs.size() + m_signature.outputs.size());
}

QString CombinationsModel::cellOf(const tree::TypeList& list, int row) const
{
    if (!list.known)
        return tr("unknown");
    if (row < std::ssize(list.items))
        return toQString(list.items[static_cast<std::size_t>(row)].text);
    return list.given() && !list.multiplies ? tr("missing") : QString();
}

QVariant CombinationsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != raggedRole))
        return {};
    const tree::Port& port = portAt(index.column());
    QStringList words{cellOf(port.dtypes, index.row())};
    if (m_showsFormats)
        words.append(cellOf(port.formats, index.row()));
    words.removeAll(QString());
    if (role == raggedRole)
        return words.contains(tr("missing"));
    return words.join(u", ");
}

QVariant CombinationsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal || section < 0
        || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const QString name = toQString(portAt(section).name.text);
    return section < std::ssize(m_signature.inputs) ? name : tr("%1 (output)").arg(name);
}

} // namespace opwright::model

#include "moc_combinations_model.cpp"
