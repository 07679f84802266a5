#include "model/operator/tensors_model.h"

#include "model/common/strings.h"
#include "tiling/attribute_text.h"
#include "tiling/operator/constants.h"
#include "tiling/operator/running/run.h"

namespace opwright::model {
namespace {

Result<tiling::Tensor> editedTensor(tiling::Tensor tensor, int column, const std::string& text)
{
    switch (column) {
    case TensorsModel::ShapeColumn:
        return parseShape(text).map([&](Shape shape) {
            tensor.shape = std::move(shape);
            return tensor;
        });
    case TensorsModel::DtypeColumn:
        return parseDtype(text).and_then(
            [&, values = tiling::user::constantText(tensor)](Dtype dtype) {
                tensor.dtype = dtype;
                return tiling::user::withConstant(tensor, values);
            });
    case TensorsModel::FormatColumn:
        tensor.format = text;
        return tiling::user::formatNumber(text).map([&](std::uint32_t) { return tensor; });
    default: return tiling::user::withConstant(tensor, text);
    }
}

} // namespace

TensorsModel::TensorsModel(Explorer& explorer, QObject* parent)
    : QAbstractTableModel(parent)
    , m_explorer(explorer)
    , m_shown(explorer.request())
{
    connect(&explorer, &Explorer::sessionChanged, this, &TensorsModel::follow);
}

void TensorsModel::addInput()
{
    tiling::Request request = m_shown;
    const std::vector<tiling::Tensor>& declared = m_explorer.description().example.inputs;
    const std::size_t count = request.inputs.size();
    request.inputs.push_back(count < declared.size() || count == 0 ? declared.at(count)
                                                                   : request.inputs.back());
    request.irInstances.clear();
    m_explorer.setRequest(std::move(request));
}

void TensorsModel::removeInput()
{
    tiling::Request request = m_shown;
    if (request.inputs.size() > 1)
        request.inputs.pop_back();
    request.irInstances.clear();
    m_explorer.setRequest(std::move(request));
}

bool TensorsModel::addAttribute(const QString& name, const QString& type)
{
    tiling::Request request = m_shown;
    const std::string plain = name.trimmed().toStdString();
    Result<tiling::AttributeValue> value = tiling::emptyAttribute(type.toStdString());
    if (plain.empty() || name.contains(u'=')
        || std::ranges::count(request.attributes, plain, &tiling::Attribute::name) > 0)
        value = usageError(Message::tr("the attribute needs a name of its own, without '='"));
    Q_EMIT refused(value ? QString() : toQString(value.error().message));
    if (!value)
        return false;
    request.attributes.push_back({plain, std::move(*value)});
    m_explorer.setRequest(std::move(request));
    return true;
}

int TensorsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.inputs.size() + m_shown.outputs.size());
}

int TensorsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TensorsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::EditRole))
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const tiling::Tensor& tensor = tiling::tensorAt(m_shown, row);
    switch (index.column()) {
    case NameColumn: return nameOf(row);
    case ShapeColumn: return toQString(shapeText(tensor.shape));
    case DtypeColumn: return toQString(dtypeName(tensor.dtype));
    case FormatColumn: return toQString(tensor.format);
    default: return toQString(tiling::user::constantText(tensor));
    }
}

QVariant TensorsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Tensor"), tr("Shape"), tr("Dtype"), tr("Format"), tr("Constant values")}
        .value(section);
}

Qt::ItemFlags TensorsModel::flags(const QModelIndex& index) const
{
    const bool isOutput = index.row() >= std::ssize(m_shown.inputs);
    const bool editable =
        index.column() > NameColumn && (index.column() != ConstantColumn || !isOutput);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool TensorsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    tiling::Request request = m_shown;
    tiling::Tensor& tensor = tiling::tensorAt(request, static_cast<std::size_t>(index.row()));
    const Result<tiling::Tensor> edited =
        editedTensor(tensor, index.column(), value.toString().trimmed().toStdString());
    Q_EMIT refused(edited ? QString() : toQString(edited.error().message));
    if (!edited)
        return false;
    tensor = *edited;
    m_explorer.setRequest(std::move(request));
    return true;
}

void TensorsModel::follow()
{
    const tiling::Request& request = m_explorer.request();
    if (request.inputs.size() == m_shown.inputs.size()
        && request.outputs.size() == m_shown.outputs.size() && rowCount() > 0) {
        m_shown = request;
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_shown = request;
    endResetModel();
}

QString TensorsModel::nameOf(std::size_t tensor) const
{
    const tiling::Description& description = m_explorer.description();
    if (tensor >= m_shown.inputs.size()) {
        const std::size_t output = tensor - m_shown.inputs.size();
        return tr("out: %1").arg(output < description.outputs.size()
                                     ? toQString(description.outputs[output].name)
                                     : QString::number(output));
    }
    std::size_t rest = tensor;
    const std::vector<std::uint32_t> counts =
        tiling::user::tensorsPerInput(m_shown, description.inputs);
    for (std::size_t port = 0; port < std::min(counts.size(), description.inputs.size());
         rest -= counts[port++]) {
        if (rest < counts[port])
            return tr("in: %1").arg(toQString(description.inputs[port].name));
    }
    return tr("in: %1").arg(tensor);
}

} // namespace opwright::model

#include "moc_tensors_model.cpp"
