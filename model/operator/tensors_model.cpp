#include "model/operator/tensors_model.h"

#include "model/common/strings.h"
#include "runner/case_edits.h"
#include "runner/child/formats.h"
#include "runner/constants.h"

namespace opwright::model {
namespace {

Result<tiling::Tensor> editedTensor(tiling::Tensor tensor, bool isOutput, int column,
                                    const std::string& text)
{
    switch (column) {
    case TensorsModel::ShapeColumn:
        if (isOutput && text.empty()) {
            tensor.infersShape = true;
            return tensor;
        }
        return parseShape(text).map([&](Shape shape) {
            tensor.shape = std::move(shape);
            tensor.infersShape = false;
            return tensor;
        });
    case TensorsModel::DtypeColumn:
        return parseDtype(text).and_then([&, values = runner::constantText(tensor)](Dtype dtype) {
            tensor.dtype = dtype;
            tensor.infersDtype = false;
            return runner::withConstant(tensor, values);
        });
    case TensorsModel::FormatColumn:
        tensor.format = text;
        return runner::formatNumber(text).map([&](std::uint32_t) { return tensor; });
    default: return runner::withConstant(tensor, text);
    }
}

} // namespace

TensorsModel::TensorsModel(Explorer& explorer, QObject* parent)
    : TableModel({tr("Tensor"), tr("Shape"), tr("Dtype"), tr("Format"), tr("Values")}, parent)
    , m_explorer(explorer)
    , m_shown(explorer.request())
{
    connect(&explorer, &Explorer::sessionChanged, this, &TensorsModel::follow);
    connect(&explorer, &Explorer::planChanged, this, &TensorsModel::followPlan);
}

void TensorsModel::addInput()
{
    m_explorer.setRequest(runner::withInputAdded(m_shown, m_explorer.description()));
}

void TensorsModel::removeInput()
{
    m_explorer.setRequest(runner::withInputRemoved(m_shown));
}

bool TensorsModel::addAttribute(const QString& name, const QString& type)
{
    return take(
        runner::withAttributeAdded(m_shown, name.trimmed().toStdString(), type.toStdString()));
}

QVariant TensorsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const bool inferred =
        index.column() == ShapeColumn && tiling::tensorAt(m_shown, row).infersShape;
    if (role == Qt::ToolTipRole && index.column() == ShapeColumn && row >= m_shown.inputs.size())
        return tr("Type a shape to set it, or clear it to let shape inference decide.");
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const tiling::Tensor& tensor = resultingTensor(row);
    switch (index.column()) {
    case NameColumn: return nameOf(row);
    case ShapeColumn:
        if (inferred)
            return role == Qt::EditRole
                ? QString()
                : tr("%1 (inferred)").arg(toQString(shapeText(tensor.shape)));
        return toQString(shapeText(tensor.shape));
    case DtypeColumn: return toQString(dtypeName(tensor.dtype));
    case FormatColumn: return toQString(tensor.format);
    default: return toQString(runner::constantText(tensor));
    }
}

Qt::ItemFlags TensorsModel::flags(const QModelIndex& index) const
{
    const bool isOutput = index.row() >= std::ssize(m_shown.inputs);
    const bool editable =
        index.column() > NameColumn && (index.column() != ConstantColumn || !isOutput);
    return TableModel::flags(index).setFlag(Qt::ItemIsEditable, editable);
}

bool TensorsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    tiling::Request request = m_shown;
    tiling::Tensor& tensor = tiling::tensorAt(request, static_cast<std::size_t>(index.row()));
    return take(editedTensor(tensor, index.row() >= std::ssize(request.inputs), index.column(),
                             value.toString().trimmed().toStdString())
                    .map([&](const tiling::Tensor& edited) {
                        tensor = edited;
                        return request;
                    }));
}

bool TensorsModel::take(const Result<tiling::Request>& edited)
{
    Q_EMIT refused(edited ? QString() : toQString(edited.error().message));
    if (edited)
        m_explorer.setRequest(*edited);
    return edited.has_value();
}

void TensorsModel::follow()
{
    const tiling::Request& request = m_explorer.request();
    if (request.inputs.size() == m_shown.inputs.size()
        && request.outputs.size() == m_shown.outputs.size() && rowCount() > 0) {
        m_shown = request;
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_shown = request;
    endResetModel();
}

void TensorsModel::followPlan()
{
    // Only the outputs, or the text in an input's editor would be put back.
    if (const auto first = static_cast<int>(m_shown.inputs.size()); first < rowCount())
        Q_EMIT dataChanged(index(first, 0), index(rowCount() - 1, columnCount() - 1));
}

const tiling::Tensor& TensorsModel::resultingTensor(std::size_t tensor) const
{
    const CaseResult& result = m_explorer.result();
    const std::size_t inputs = m_shown.inputs.size();
    const bool inferred = tensor >= inputs && result.plan && result.request == m_shown
        && tensor - inputs < result.plan->outputs.size();
    return inferred ? result.plan->outputs[tensor - inputs] : tiling::tensorAt(m_shown, tensor);
}

QString TensorsModel::nameOf(std::size_t tensor) const
{
    const tiling::Description& description = m_explorer.description();
    const std::size_t inputs = m_shown.inputs.size();
    return tensor < inputs
        ? tr("in: %1").arg(toQString(runner::inputName(m_shown, description, tensor)))
        : tr("out: %1").arg(toQString(runner::outputName(description, tensor - inputs)));
}

} // namespace opwright::model

#include "moc_tensors_model.cpp"
