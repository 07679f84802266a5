#include "standin/host/tiling_class.h"
#include "standin/host/tiling_helpers.h"

namespace gert {
namespace {

template <class T>
const T* entryAt(const std::vector<T>& entries, size_t index)
{
    return index < entries.size() ? &entries[index] : nullptr;
}

} // namespace

const AnchorInstanceInfo* ComputeNodeInfo::GetInputInstanceInfo(size_t port) const
{
    return entryAt(instances, port);
}

const AnchorInstanceInfo* ComputeNodeInfo::GetOutputInstanceInfo(size_t port) const
{
    return entryAt(outputInstances, port);
}

const Tensor* ComputeNodeInfo::GetInputTdInfo(size_t index) const
{
    return entryAt(inputs, index);
}

const Tensor* ComputeNodeInfo::GetOutputTdInfo(size_t index) const
{
    return entryAt(outputs, index);
}

const Tensor* ComputeNodeInfo::tensorOfPort(size_t port, size_t index) const
{
    const AnchorInstanceInfo* tensors = entryAt(instances, port);
    return tensors != nullptr && index < tensors->count ? entryAt(inputs, tensors->start + index)
                                                        : nullptr;
}

const Tensor* TilingContext::GetInputTensor(size_t index) const
{
    if (index < m_node->inputs.size())
        return &m_node->inputs[index];
    const size_t past = index - m_node->inputs.size();
    if (past < m_node->outputs.size())
        return &m_node->outputs[past];
    // The compile info and the platform come next, and would be read as tensors.
    static const Tensor misread;
    return past - m_node->outputs.size() < 2 ? &misread : nullptr;
}

} // namespace gert

namespace Ops::Base {
namespace {

bool hasRegisterBasedCores(fe::PlatFormInfos* chip)
{
    const NpuArch arch = platform_ascendc::PlatformAscendC(chip).GetCurNpuArch();
    return arch == NpuArch::DAV_3510 || arch == NpuArch::DAV_5102;
}

} // namespace

bool IsRegbaseSocVersion(const gert::TilingContext* context)
{
    return hasRegisterBasedCores(context->GetPlatformInfo());
}

bool IsRegbaseSocVersion(const gert::TilingParseContext* context)
{
    return hasRegisterBasedCores(context->GetPlatformInfo());
}

// Weak, since the vendor's atvoss sources define it too.
[[gnu::weak]] const gert::Shape& EnsureNotScalar(const gert::Shape& shape)
{
    static const gert::Shape oneElement{1};
    return shape.IsScalar() ? oneElement : shape;
}

std::string TilingBaseClass::GetTensorDebugStr(const gert::StorageShape* shape,
                                               const gert::CompileTimeTensorDesc* tensor) const
{
    if (shape == nullptr || tensor == nullptr)
        return "nil ";
    return ToString(tensor->dtype) + ' ' + ToString(tensor->format)
        + ToString(shape->GetStorageShape()) + " from " + ToString(tensor->originFormat)
        + ToString(shape->GetOriginShape()) + ' ';
}

std::string TilingBaseClass::GetTilingContextDebugStr() const
{
    std::string text;
    for (const gert::Tensor& tensor : context_->GetComputeNodeInfo()->inputs)
        text += "input: " + GetTensorDebugStr(&tensor.shape, &tensor);
    for (const gert::Tensor& tensor : context_->GetComputeNodeInfo()->outputs)
        text += "output: " + GetTensorDebugStr(&tensor.shape, &tensor);
    return text;
}

std::string TilingBaseClass::GetTilingDataDebugStr() const
{
    const gert::TilingData& tiling = *context_->GetRawTilingData();
    std::string text;
    for (size_t word = 0; word < tiling.size / sizeof(int32_t); ++word)
        text += std::to_string(static_cast<const int32_t*>(tiling.data)[word]) + ", ";
    return text;
}

} // namespace Ops::Base
