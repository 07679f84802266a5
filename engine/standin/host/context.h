#pragma once

#include "attributes.h"
#include "platform.h"
#include "tensor.h"

namespace gert {

/// Which tensors belong to one declared input or output.
struct AnchorInstanceInfo
{
    size_t start = 0;
    size_t count = 0;

    size_t GetInstanceStart() const { return start; }
    size_t GetInstanceNum() const { return count; }
};

/// The case: all that a tiling function is told about its node.
struct ComputeNodeInfo
{
    std::string type;
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;
    std::vector<AnchorInstanceInfo> instances;
    std::vector<AnchorInstanceInfo> outputInstances;
    RuntimeAttrs attributes;
    fe::PlatFormInfos* platform = nullptr;
    void* compileInfo = nullptr;
    int32_t deterministic = 0;

    const char* GetNodeType() const { return type.c_str(); }
    const char* GetNodeName() const { return type.c_str(); }
    size_t GetInputsNum() const { return inputs.size(); }
    size_t GetOutputsNum() const { return outputs.size(); }
    size_t GetIrInputsNum() const { return instances.size(); }
    size_t GetIrOutputsNum() const { return outputInstances.size(); }
    const RuntimeAttrs* GetAttrs() const { return &attributes; }
    // Each gives null past the end.
    const AnchorInstanceInfo* GetInputInstanceInfo(size_t port) const;
    const AnchorInstanceInfo* GetOutputInstanceInfo(size_t port) const;
    const Tensor* GetInputTdInfo(size_t index) const;
    const Tensor* GetOutputTdInfo(size_t index) const;
    Tensor* MutableOutputTdInfo(size_t index) const
    {
        return const_cast<Tensor*>(GetOutputTdInfo(index));
    }
    const Tensor* tensorOfPort(size_t port, size_t index) const;
};

class ExtendedKernelContext
{
public:
    explicit ExtendedKernelContext(const ComputeNodeInfo& node)
        : m_node(&node)
    {
    }

    const char* GetNodeType() const { return m_node->type.c_str(); }
    const char* GetNodeName() const { return GetNodeType(); }
    const ComputeNodeInfo* GetComputeNodeInfo() const { return m_node; }
    size_t GetComputeNodeInputNum() const { return m_node->inputs.size(); }
    size_t GetComputeNodeOutputNum() const { return m_node->outputs.size(); }
    const RuntimeAttrs* GetAttrs() const { return &m_node->attributes; }
    fe::PlatFormInfos* GetPlatformInfo() const { return m_node->platform; }
    const AnchorInstanceInfo* GetIrInputInstanceInfo(size_t port) const
    {
        return m_node->GetInputInstanceInfo(port);
    }
    const AnchorInstanceInfo* GetIrOutputInstanceInfo(size_t port) const
    {
        return m_node->GetOutputInstanceInfo(port);
    }

    const Tensor* GetInputTensor(size_t index) const { return m_node->GetInputTdInfo(index); }
    const Tensor* GetDynamicInputTensor(size_t port, size_t index) const
    {
        return m_node->tensorOfPort(port, index);
    }
    const Tensor* GetOptionalInputTensor(size_t port) const
    {
        return GetDynamicInputTensor(port, 0);
    }
    const Tensor* GetRequiredInputTensor(size_t port) const
    {
        return GetDynamicInputTensor(port, 0);
    }

    using Desc = CompileTimeTensorDesc;
    const Desc* GetInputDesc(size_t index) const { return GetInputTensor(index); }
    const Desc* GetDynamicInputDesc(size_t port, size_t index) const
    {
        return GetDynamicInputTensor(port, index);
    }
    const Desc* GetOptionalInputDesc(size_t port) const { return GetDynamicInputDesc(port, 0); }
    const Desc* GetRequiredInputDesc(size_t port) const { return GetDynamicInputDesc(port, 0); }
    const Desc* GetOutputDesc(size_t index) const { return m_node->GetOutputTdInfo(index); }

protected:
    const ComputeNodeInfo* m_node;
};

class TilingParseContext : public ExtendedKernelContext
{
public:
    using ExtendedKernelContext::ExtendedKernelContext;

    /// An Ascend C operator is compiled without such information.
    const char* GetCompiledJson() const { return "{}"; }
    template <class T>
    T* GetCompiledInfo()
    {
        return static_cast<T*>(m_node->compileInfo);
    }
};

} // namespace gert
